package dev.tidemark.sql;

import dev.tidemark.internal.watermark.MachineClock;
import java.time.Instant;
import java.time.ZoneId;
import org.apache.flink.api.common.eventtime.TimestampAssigner;

/** The machine's clock as a {@code TIMESTAMP} column shows it: a zone's local time, counted as if that were UTC. */
final class LocalClock implements MachineClock {
    private static final long serialVersionUID = 1L;

    private final ZoneId zone;
    private final boolean isColumnsZone;

    /** As of the last reading, so that no row has to look it up. */
    private long offsetMillis;

    /** If the zone is not known to be the column's, it is only a bound on it. */
    LocalClock(ZoneId zone, boolean isColumnsZone) {
        this.zone = zone;
        this.isColumnsZone = isColumnsZone;
        this.offsetMillis = offsetAt(MachineClock.Real.CLOCK.wallMillis());
    }

    private long offsetAt(long instant) {
        return zone.getRules().getOffset(Instant.ofEpochMilli(instant)).getTotalSeconds() * 1000L;
    }

    @Override
    public long wallMillis() {
        long now = MachineClock.Real.CLOCK.wallMillis();
        offsetMillis = offsetAt(now);
        return now + offsetMillis;
    }

    @Override
    public long uptimeMillis() {
        return MachineClock.Real.CLOCK.uptimeMillis();
    }

    /** A source's timestamp on the same scale. Without the column's zone, it says nothing about a row. */
    long toLocal(long stamp) {
        return isColumnsZone && stamp != TimestampAssigner.NO_TIMESTAMP
                ? stamp + offsetMillis
                : TimestampAssigner.NO_TIMESTAMP;
    }
}
