package dev.tidemark.internal.compat;

import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.IndexedCombinedWatermarkStatus;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.jspecify.annotations.Nullable;

/**
 * The calls that some Flink releases cannot link or answer. Each is simply tried, since patch releases and vendors'
 * builds make version numbers a poor guide.
 */
public final class Releases {
    /** Whether a subtask whose splits are all idle moves on to the highest of their watermarks. 1.20 does not. */
    public static final boolean IDLE_SPLITS_GIVE_HIGHEST_WATERMARK = idleInputsGiveHighestWatermark();

    private Releases() {}

    /** Flink's clock that stops under backpressure, in nanoseconds. It is null on 1.20.0, and up to 1.18. */
    public static @Nullable LongSupplier activityClock(WatermarkGeneratorSupplier.Context context) {
        try {
            return context.getInputActivityClock()::relativeTimeNanos;
        } catch (NoSuchMethodError | NoClassDefFoundError e) {
            return null;
        }
    }

    /**
     * It is null under {@code assignTimestampsAndWatermarks} on 1.19.3, 1.20.1 and 2.0.0, where the context calls itself
     * without end and does nothing else (FLINK-37545).
     */
    public static @Nullable MetricGroup metricGroup(WatermarkGeneratorSupplier.Context context) {
        try {
            return context.getMetricGroup();
        } catch (StackOverflowError e) {
            return null;
        }
    }

    /** Up to 1.13, an operator with two inputs waits even for an idle one. */
    public static boolean operatorsKnowIdleness() {
        try {
            return WatermarkStatus.IDLE.isIdle();
        } catch (NoClassDefFoundError e) {
            return false;
        }
    }

    /** The class that combines splits is not public. This one wraps it. */
    private static boolean idleInputsGiveHighestWatermark() {
        try {
            IndexedCombinedWatermarkStatus inputs = IndexedCombinedWatermarkStatus.forInputsCount(2);
            inputs.updateWatermark(0, 1);
            inputs.updateWatermark(1, 2);
            inputs.updateStatus(1, true);
            return inputs.updateStatus(0, true);
        } catch (LinkageError e) {
            return false;
        }
    }
}
