package dev.tidemark.testing;

import org.apache.flink.streaming.api.operators.source.TimestampsAndWatermarks;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.io.PushingAsyncDataInput;
import org.apache.flink.streaming.runtime.streamrecord.LatencyMarker;
import org.apache.flink.streaming.runtime.streamrecord.RecordAttributes;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.apache.flink.util.function.ThrowingConsumer;

/** What the operator after a {@link Subtask} is told. */
final class Downstream
        implements PushingAsyncDataInput.DataOutput<Long>, TimestampsAndWatermarks.WatermarkUpdateListener {
    long watermark = Times.NONE;
    boolean isIdle;

    private final ThrowingConsumer<Watermark, Exception> watermarks;
    private final ThrowingConsumer<WatermarkStatus, Exception> statuses;

    Downstream() {
        this(watermark -> {}, status -> {});
    }

    /** One that passes on what it is told. */
    Downstream(
            ThrowingConsumer<Watermark, Exception> watermarks, ThrowingConsumer<WatermarkStatus, Exception> statuses) {
        this.watermarks = watermarks;
        this.statuses = statuses;
    }

    @Override
    public void emitWatermark(Watermark next) throws Exception {
        watermark = next.getTimestamp();
        watermarks.accept(next);
    }

    @Override
    public void emitWatermarkStatus(WatermarkStatus status) throws Exception {
        isIdle = status.isIdle();
        statuses.accept(status);
    }

    @Override
    public void emitRecord(StreamRecord<Long> record) {}

    @Override
    public void emitLatencyMarker(LatencyMarker marker) {}

    @Override
    public void emitRecordAttributes(RecordAttributes attributes) {}

    @Override
    public void updateIdle(boolean idle) {}

    @Override
    public void updateCurrentEffectiveWatermark(long effective) {}

    @Override
    public void updateCurrentSplitWatermark(String split, long ofSplit) {}

    /** Flink 2 calls it. */
    public void updateCurrentSplitIdle(String split, boolean idle) {}

    @Override
    public void splitFinished(String split) {}
}
