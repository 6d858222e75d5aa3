package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.MachineClock;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** Applies the periodic rule where nothing ticks, as in a function of SQL's. It decides as the records come. */
public final class UntickedWatermarks<T> implements WatermarkGenerator<T> {
    private static final long TICK = 200;

    /** Reading the clock for every record would take a twentieth of a query's time. */
    private static final int BUSY_RECORDS = 64;

    /** In a wary split every record waits. After this many in one tick, they are decided only when the clock is read. */
    private static final int MOST_DECISIONS = 1024;

    private final SplitWatermarks<T> periodic;
    private final MachineClock clock;
    private final long idleTimeout;

    private long lookedAt;
    private long tickedAt;
    private int untilLook;
    private int decisions;

    /** The settings' idleness only tells when whoever calls this has gone idle. */
    public UntickedWatermarks(SplitWatermarks<T> periodic, WatermarkSettings<T> settings) {
        this.periodic = periodic;
        this.clock = settings.clock;
        this.idleTimeout = settings.idleness == null ? Long.MAX_VALUE : settings.idleness.toMillis();
        this.lookedAt = clock.uptimeMillis();
        this.tickedAt = lookedAt;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        periodic.onEvent(event, timestamp, output);
        periodic.countAtOnce();
        boolean waits = periodic.isWaitingFor(timestamp);
        if ((waits && decisions < MOST_DECISIONS) || --untilLook < 0) {
            long now = clock.uptimeMillis();
            if (waits) {
                decisions++;
                periodic.decide(now - lookedAt >= idleTimeout);
            }
            untilLook = now == lookedAt || decisions >= MOST_DECISIONS ? BUSY_RECORDS : 0;
            lookedAt = now;
            if (now - tickedAt >= TICK) {
                onPeriodicEmit(output);
            }
        }
        periodic.emitIfAdvanced(output);
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        tickedAt = lookedAt;
        decisions = 0;
        periodic.onPeriodicEmit(output);
    }
}
