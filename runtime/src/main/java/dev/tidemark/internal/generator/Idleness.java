package dev.tidemark.internal.generator;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/**
 * Has Flink's own {@code withIdleness} find one split idle, and mark it so. That stops ticking the generator inside it,
 * so it gets this stand-in: the real one has metrics and warnings to keep up.
 */
final class Idleness implements WatermarkGenerator<Object> {
    private final WatermarkGenerator<Object> flinks;
    private final LongSupplier activityClock;
    private final long halfOfTimeoutNanos;
    private final long openedAt;

    private long activeAt;
    private boolean isIdle;
    private boolean cannotWait;

    Idleness(Duration timeout, WatermarkGeneratorSupplier.Context context, LongSupplier activityClock) {
        this.flinks = WatermarkStrategy.forGenerator(unused -> this)
                .withIdleness(timeout)
                .createWatermarkGenerator(context);
        this.activityClock = activityClock;
        this.halfOfTimeoutNanos = TimeUnit.MILLISECONDS.toNanos(timeout.toMillis()) / 2;
        this.openedAt = activityClock.getAsLong();
        this.activeAt = openedAt;
    }

    /** Returns whether the split is idle now. */
    boolean onTick(boolean wasActive, boolean hasWatermark, WatermarkOutput output) {
        long now = activityClock.getAsLong();
        // Flink takes a subtask that has no watermark by the timeout for idle, whatever records it has.
        boolean isOverdue = !hasWatermark && now - openedAt >= halfOfTimeoutNanos;
        if (wasActive) {
            activeAt = now;
            flinks.onEvent(this, TimestampAssigner.NO_TIMESTAMP, output);
        }
        cannotWait = isIdle || isOverdue || now - activeAt >= halfOfTimeoutNanos;
        isIdle = true;
        flinks.onPeriodicEmit(output);
        return isIdle;
    }

    /**
     * Whether the split has just woken, or may have had its last tick before it goes idle. Other subtasks would pass a
     * watermark that is held back then, and make this one's records late.
     */
    boolean cannotWait() {
        return cannotWait;
    }

    @Override
    public void onEvent(Object event, long timestamp, WatermarkOutput output) {}

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        isIdle = false;
    }
}
