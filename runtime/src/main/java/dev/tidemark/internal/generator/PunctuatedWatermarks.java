package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.MachineClock;
import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** Emits a watermark as soon as a record advances time. With a predicate, only markers do. */
public final class PunctuatedWatermarks<T> implements WatermarkGenerator<T> {
    /** Twice Flink's default interval. A job that has waited so long may have turned its ticks off. */
    private static final long OVERDUE_TICK = 400;

    private final SplitWatermarks<T> periodic;
    private final MachineClock clock;
    private final @Nullable Predicate<? super T> isMarker;

    private long decidedAt;

    public PunctuatedWatermarks(SplitWatermarks<T> periodic, WatermarkSettings<T> settings) {
        this.periodic = periodic;
        this.clock = settings.clock;
        this.isMarker = settings.markers();
        this.decidedAt = clock.uptimeMillis();
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (isMarker == null || isMarker.test(event)) {
            periodic.onEvent(event, timestamp, output);
            periodic.countAtOnce();
        } else {
            periodic.inspect(event, timestamp, false);
        }
        if (periodic.isWaitingFor(timestamp) && clock.uptimeMillis() - decidedAt >= OVERDUE_TICK) {
            decidedAt = clock.uptimeMillis();
            periodic.decide(false);
        }
        periodic.emitIfAdvanced(output);
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        decidedAt = clock.uptimeMillis();
        periodic.onPeriodicEmit(output);
    }
}
