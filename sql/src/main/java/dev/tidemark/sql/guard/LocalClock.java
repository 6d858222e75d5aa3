package dev.tidemark.sql.guard;

import dev.tidemark.internal.watermark.MachineClock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** The machine's clock as a {@code TIMESTAMP} column shows it: a zone's local time, counted as if that were UTC. */
final class LocalClock implements MachineClock {
    private static final long serialVersionUID = 1L;

    /** No zone is further ahead of UTC, so a local time that is not beyond this one's clock may be right. */
    private static final ZoneId FURTHEST_AHEAD = ZoneOffset.ofHours(14);

    private final ZoneId zone;
    private final boolean isColumnsZone;

    /** As of the last reading, so that no row has to look it up. */
    private long offsetMillis;

    /** The zone is null if the column's is not known. */
    LocalClock(@Nullable ZoneId zone) {
        this.zone = zone == null ? FURTHEST_AHEAD : zone;
        this.isColumnsZone = zone != null;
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
