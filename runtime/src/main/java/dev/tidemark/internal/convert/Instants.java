package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Converts values that name an instant by themselves, and knows which instants are valid times. */
public final class Instants {
    static final String OUT_OF_RANGE = "is outside the years 1 to 9999";

    private static final long YEAR_1 = -62_135_596_800_000L;
    private static final long YEAR_2 = -62_104_060_800_000L;
    private static final long YEAR_9999 = 253_370_764_800_000L;
    private static final long YEAR_10000 = 253_402_300_800_000L;
    private static final int NANOS_PER_MILLI = 1_000_000;

    private Instants() {}

    public static long toMillis(@Nullable Instant value) {
        Instant instant = present(value);
        return fromParts(instant.getEpochSecond(), instant.getNano(), instant);
    }

    public static long toMillis(@Nullable OffsetDateTime value) {
        OffsetDateTime time = present(value);
        requireSetYear(time.getYear());
        return fromParts(time.toEpochSecond(), time.getNano(), time);
    }

    public static long toMillis(@Nullable ZonedDateTime value) {
        ZonedDateTime time = present(value);
        requireSetYear(time.getYear());
        return fromParts(time.toEpochSecond(), time.getNano(), time);
    }

    /** Also serves {@code java.sql.Timestamp}, whose {@code getTime} rounds down. */
    @SuppressWarnings("JavaUtilDate") // The member's type is the user's choice.
    public static long toMillis(@Nullable Date value) {
        return checked(present(value).getTime());
    }

    public static long toMillis(@Nullable Calendar value) {
        return checked(present(value).getTimeInMillis());
    }

    /** Takes the two fields of Protobuf's {@code Timestamp}, which reads as zeros when it was never set. */
    public static long fromProtobuf(long seconds, int nanos) {
        if (seconds == 0 && nanos == 0) {
            throw new UnreadableTimeException("the Timestamp is unset. Set it in every message.");
        }
        if (nanos < 0 || nanos > 999_999_999) {
            throw new UnreadableTimeException(
                    "the Timestamp's nanos, " + nanos + ", are not within one second. Correct it at its source.");
        }
        return isSecondInRange(seconds)
                ? fromParts(seconds, nanos, "")
                : fromParts(seconds, nanos, "second " + seconds);
    }

    /** Returns the value unless it is null, which is an invalid time. */
    public static <V> V present(@Nullable V value) {
        if (value == null) {
            throw missing("the time is null");
        }
        return value;
    }

    /** Returns epoch milliseconds if they are a valid time. */
    public static long checked(long millis) {
        if (millis >= YEAR_2 && millis < YEAR_9999) {
            return millis;
        }
        throw isInRange(millis) ? unsetYear(millis < 0 ? 1 : 9999) : outOfRange(Instant.ofEpochMilli(millis));
    }

    /** Takes a count of any unit. Test data may start at 0, so that is refused only after a real time. */
    public static void requireSet(long count, ReadContext context) {
        if ((count == 0 || count == -1) && context.hasReadRealTime()) {
            throw unset(count == 0 ? "0, or 1970-01-01T00:00:00Z" : "-1");
        }
    }

    static void requireSetYear(int year) {
        if (year == 1 || year == 9999) {
            throw unsetYear(year);
        }
    }

    static long fromParts(long epochSecond, int nano, Object shownAs) {
        if (!isSecondInRange(epochSecond)) {
            throw outOfRange(shownAs);
        }
        return checked(epochSecond * 1000 + nano / NANOS_PER_MILLI);
    }

    static boolean isInRange(long millis) {
        return millis >= YEAR_1 && millis < YEAR_10000;
    }

    private static boolean isSecondInRange(long epochSecond) {
        return epochSecond >= YEAR_1 / 1000 && epochSecond < YEAR_10000 / 1000;
    }

    static UnreadableTimeException outOfRange(Object value) {
        return new UnreadableTimeException(value + " " + OUT_OF_RANGE + ". Correct it at its source.");
    }

    private static RuntimeException unsetYear(int year) {
        return unset("in the year " + year);
    }

    private static RuntimeException unset(String value) {
        return missing("the time is " + value + ", which stands for unset");
    }

    /** For a record that has no time. The finding says how that shows. */
    public static RuntimeException missing(String finding) {
        return new UnreadableTimeException(finding + ". Give every record a time.");
    }
}
