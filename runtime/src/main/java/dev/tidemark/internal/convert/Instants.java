package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Converts values that name an instant by themselves, and holds the range of valid times. */
public final class Instants {
    /** The start of the year 1. */
    static final long MIN_MILLIS = -62_135_596_800_000L;
    /** The end of the year 9999. */
    static final long MAX_MILLIS = 253_402_300_799_999L;

    static final String OUT_OF_RANGE = "is outside the years 1 to 9999";

    private static final int NANOS_PER_MILLI = 1_000_000;

    private Instants() {}

    public static long toMillis(@Nullable Instant value) {
        Instant instant = present(value);
        return fromParts(instant.getEpochSecond(), instant.getNano(), instant);
    }

    public static long toMillis(@Nullable OffsetDateTime value) {
        OffsetDateTime time = present(value);
        return fromParts(time.toEpochSecond(), time.getNano(), time);
    }

    public static long toMillis(@Nullable ZonedDateTime value) {
        ZonedDateTime time = present(value);
        return fromParts(time.toEpochSecond(), time.getNano(), time);
    }

    /** Also serves {@code java.sql.Timestamp}, whose {@code getTime} rounds down. */
    @SuppressWarnings("JavaUtilDate") // The member's type is the user's choice.
    public static long toMillis(@Nullable Date value) {
        long millis = present(value).getTime();
        if (!isInRange(millis)) {
            throw outOfRange(Instant.ofEpochMilli(millis));
        }
        return millis;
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
        if (!isSecondInRange(seconds)) {
            throw outOfRange("second " + seconds);
        }
        return seconds * 1000 + nanos / NANOS_PER_MILLI;
    }

    /** Returns the value unless it is null, which is an invalid time. */
    public static <V> V present(@Nullable V value) {
        if (value == null) {
            throw new UnreadableTimeException("the time is null. Give every record a time.");
        }
        return value;
    }

    static long fromParts(long epochSecond, int nano, Object shownAs) {
        if (!isSecondInRange(epochSecond)) {
            throw outOfRange(shownAs);
        }
        return epochSecond * 1000 + nano / NANOS_PER_MILLI;
    }

    static boolean isInRange(long millis) {
        return millis >= MIN_MILLIS && millis <= MAX_MILLIS;
    }

    private static boolean isSecondInRange(long epochSecond) {
        return epochSecond >= MIN_MILLIS / 1000 && epochSecond <= MAX_MILLIS / 1000;
    }

    private static UnreadableTimeException outOfRange(Object value) {
        return new UnreadableTimeException(value + " " + OUT_OF_RANGE + ". Correct it at its source.");
    }
}
