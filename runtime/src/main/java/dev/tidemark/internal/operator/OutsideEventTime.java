package dev.tidemark.internal.operator;

import dev.tidemark.internal.compat.Releases;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Takes a stream out of event time, for {@code ControlStream}. */
public final class OutsideEventTime {
    private OutsideEventTime() {}

    /** An operator that waits even for an idle input is safe with the highest watermark. */
    public static <T> SingleOutputStreamOperator<T> of(DataStream<T> stream) {
        return Releases.operatorsKnowIdleness()
                ? StayIdle.after(stream)
                : stream.assignTimestampsAndWatermarks(new EndOfTime<>());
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
