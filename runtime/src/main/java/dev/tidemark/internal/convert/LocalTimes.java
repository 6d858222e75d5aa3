package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.FastCalendar;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Converts wall-clock times in one zone. */
public final class LocalTimes {
    private final ZoneId zone;
    private final OffsetTable offsets;

    LocalTimes(ZoneId zone) {
        this.zone = zone;
        this.offsets = OffsetTable.of(zone);
    }

    public static LocalTimes in(String zone) {
        return new LocalTimes(ZoneId.of(zone));
    }

    /** The first instant of the day, which is not midnight where daylight saving skips that. */
    public long toMillis(@Nullable LocalDate value, ReadContext context) {
        return Instants.toMillis(Instants.present(value).atStartOfDay(zone));
    }

    /** Such a value is a date, like a {@link LocalDate}. */
    public long toMillis(java.sql.@Nullable Date value, ReadContext context) {
        return toMillis(Instants.present(value).toLocalDate(), context);
    }

    public long toMillis(@Nullable LocalDateTime value, ReadContext context) {
        LocalDateTime local = Instants.present(value);
        long second = FastCalendar.localSecond(
                local.getYear(),
                local.getMonthValue(),
                local.getDayOfMonth(),
                local.getHour(),
                local.getMinute(),
                local.getSecond());
        return second == FastCalendar.UNSURE
                ? byRules(local, zone, context)
                : offsets.toMillis(second * 1000 + local.getNano() / 1_000_000, context);
    }

    /** Takes a count of milliseconds on this zone's wall clock, as if that were UTC. */
    public long fromLocalMillis(long local, ReadContext context) {
        return local >= FastCalendar.FIRST_SECOND * 1000 && local < FastCalendar.END_SECOND * 1000
                ? offsets.toMillis(local, context)
                : byRules(local, zone, context);
    }

    /** For {@code localEpoch}, whose unset value is 0 before the zone moves it. */
    public long fromLocalEpoch(long local, ReadContext context) {
        Instants.requireSet(local, context);
        return fromLocalMillis(local, context);
    }

    static long byRules(long local, ZoneId zone, ReadContext context) {
        return byRules(LocalDateTime.ofInstant(Instant.ofEpochMilli(local), ZoneOffset.UTC), zone, context);
    }

    /** The definition: a time in a gap moves forward, and the stream settles a repeated one. */
    static long byRules(LocalDateTime local, ZoneId zone, ReadContext context) {
        ZonedDateTime zoned = local.atZone(zone);
        long earlier = Instants.toMillis(zoned);
        long later = Instants.toMillis(zoned.withLaterOffsetAtOverlap());
        return earlier == later ? earlier : context.choose(earlier, later);
    }
}
