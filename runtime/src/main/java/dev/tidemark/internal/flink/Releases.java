package dev.tidemark.internal.flink;

import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.jspecify.annotations.Nullable;

/**
 * The calls that some Flink releases cannot link or answer. Each is simply tried, since patch releases and vendors'
 * builds make version numbers a poor guide.
 */
public final class Releases {
    private Releases() {}

    /** Flink's clock that stops under backpressure. It is null on 1.20.0, and up to 1.18. */
    static @Nullable LongSupplier activityClock(WatermarkGeneratorSupplier.Context context) {
        try {
            return context.getInputActivityClock()::relativeTimeMillis;
        } catch (NoSuchMethodError | NoClassDefFoundError e) {
            return null;
        }
    }

    /**
     * Under {@code assignTimestampsAndWatermarks} on 1.19.3, 1.20.1 and 2.0.0, the generator's context calls itself
     * without end and does nothing else (FLINK-37545). The assigner's context, which came just before, is sound.
     */
    static Subtask subtaskOf(WatermarkGeneratorSupplier.Context context, @Nullable Subtask ofAssigner) {
        try {
            return Subtask.of(context.getMetricGroup());
        } catch (StackOverflowError e) {
            return ofAssigner == null ? Subtask.of(null) : ofAssigner;
        }
    }

    /** Returns false up to 1.13, where it cannot be done. */
    static boolean markActive(WatermarkOutput output) {
        try {
            output.markActive();
            return true;
        } catch (NoSuchMethodError e) {
            return false;
        }
    }

    /** Up to 1.13, an operator with two inputs waits even for an idle one, and so is safe with the highest watermark. */
    public static <T> SingleOutputStreamOperator<T> outsideEventTime(DataStream<T> stream) {
        return operatorsKnowIdleness()
                ? StayIdle.after(stream)
                : stream.assignTimestampsAndWatermarks(new EndOfTime<>());
    }

    private static boolean operatorsKnowIdleness() {
        try {
            return WatermarkStatus.IDLE.isIdle();
        } catch (NoClassDefFoundError e) {
            return false;
        }
    }

    private static final class EndOfTime<T> implements WatermarkStrategy<T>, WatermarkGenerator<T> {
        private static final long serialVersionUID = 1L;

        @Override
        public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
            return this;
        }

        @Override
        public void onEvent(T event, long timestamp, WatermarkOutput output) {
            onPeriodicEmit(output);
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {
            output.emitWatermark(Watermark.MAX_WATERMARK);
        }
    }
}
