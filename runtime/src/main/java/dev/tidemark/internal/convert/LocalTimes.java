package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.FastCalendar;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Converts wall-clock times in one zone. */
public final class LocalTimes {
    private static final long NEAR_RECORD_TIMESTAMP_MILLIS =
            Duration.ofMinutes(30).toMillis();

    private final ZoneId zone;
    private final OffsetTable offsets;

    private LocalTimes(ZoneId zone) {
        this.zone = zone;
        this.offsets = OffsetTable.of(zone);
    }

    public static LocalTimes in(String zone) {
        return new LocalTimes(ZoneId.of(zone));
    }

    /** The first instant of the day, which is not midnight where daylight saving skips that. */
    public long toMillis(@Nullable LocalDate value) {
        LocalDate date = Instants.present(value);
        return Instants.fromParts(date.atStartOfDay(zone).toEpochSecond(), 0, date);
    }

    public long toMillis(@Nullable LocalDateTime value, Arrival arrival) {
        LocalDateTime local = Instants.present(value);
        long second = FastCalendar.localSecond(
                local.getYear(),
                local.getMonthValue(),
                local.getDayOfMonth(),
                local.getHour(),
                local.getMinute(),
                local.getSecond());
        return second == FastCalendar.UNSURE
                ? byRules(local, zone, arrival)
                : offsets.toMillis(second * 1000 + local.getNano() / 1_000_000, arrival);
    }

    /** The definition: a time in a gap moves forward, and a repeated one is settled by {@link #choose}. */
    static long byRules(LocalDateTime local, ZoneId zone, Arrival arrival) {
        if (zone instanceof ZoneOffset) {
            return Instants.toMillis(local.atOffset((ZoneOffset) zone));
        }
        ZonedDateTime zoned = local.atZone(zone);
        long earlier = Instants.toMillis(zoned);
        long later = Instants.toMillis(zoned.withLaterOffsetAtOverlap());
        return earlier == later ? earlier : choose(earlier, later, arrival);
    }

    /** Picks the pass through a repeated hour that the source's own timestamp points to. */
    static long choose(long earlier, long later, Arrival arrival) {
        long recorded = arrival.recordTimestamp();
        if (recorded >= earlier - NEAR_RECORD_TIMESTAMP_MILLIS && recorded <= later + NEAR_RECORD_TIMESTAMP_MILLIS) {
            long nearer = recorded - earlier <= later - recorded ? earlier : later;
            if (Math.abs(recorded - nearer) <= NEAR_RECORD_TIMESTAMP_MILLIS) {
                return nearer;
            }
        }
        arrival.onAmbiguousTime(earlier);
        return earlier;
    }
}
