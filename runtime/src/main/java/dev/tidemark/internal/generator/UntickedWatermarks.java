package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.MachineClock;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** Applies the periodic rule where nothing ticks, as in a function of SQL's. It decides as the records come. */
public final class UntickedWatermarks<T> implements WatermarkGenerator<T> {
    private static final long TICK = 200;

    /** Reading the clock for every record would take a twentieth of a query's time. */
    private static final int BUSY_RECORDS = 64;

    private final SplitWatermarks<T> periodic;
    private final MachineClock clock;
    private final long idleTimeout;

    private long lookedAt;
    private long tickedAt;
    private int untilLook;

    /** The settings' idleness only tells when whoever calls this has gone idle. */
    public UntickedWatermarks(WatermarkSettings<T> settings, SubtaskState subtask) {
        this.periodic = new SplitWatermarks<>(settings, subtask, null);
        this.clock = settings.clock;
        this.idleTimeout = settings.idleness == null ? Long.MAX_VALUE : settings.idleness.toMillis();
        this.lookedAt = clock.uptimeMillis();
        this.tickedAt = lookedAt;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        periodic.onEvent(event, timestamp, output);
        boolean waits = periodic.isWaitingFor(timestamp);
        if (waits || --untilLook < 0) {
            long now = clock.uptimeMillis();
            if (waits) {
                periodic.decide(now - lookedAt >= idleTimeout);
            }
            untilLook = now == lookedAt ? BUSY_RECORDS : 0;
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
        periodic.onPeriodicEmit(output);
    }
}
