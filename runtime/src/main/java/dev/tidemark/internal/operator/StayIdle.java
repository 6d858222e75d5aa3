package dev.tidemark.internal.operator;

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;

/**
 * Passes records on, and keeps its output idle for good, so that a connected operator takes its time from its other
 * input.
 *
 * <p>It swallows even the final watermark, which no strategy can. Otherwise time would jump to its end as soon as the
 * other input went idle.
 */
final class StayIdle<T> extends AbstractStreamOperator<T> implements OneInputStreamOperator<T, T> {
    private static final long serialVersionUID = 1L;

    static <T> SingleOutputStreamOperator<T> after(DataStream<T> stream) {
        return stream.transform("Stay idle", stream.getType(), new StayIdle<>());
    }

    @Override
    public void open() throws Exception {
        super.open();
        output.emitWatermarkStatus(WatermarkStatus.IDLE);
    }

    @Override
    public void processElement(StreamRecord<T> record) {
        output.collect(record);
    }

    @Override
    public void processWatermark(Watermark swallowed) {}

    @Override
    public void processWatermarkStatus(WatermarkStatus swallowed) {}
}
