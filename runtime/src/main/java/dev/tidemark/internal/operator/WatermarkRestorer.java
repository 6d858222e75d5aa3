package dev.tidemark.internal.operator;

import dev.tidemark.internal.compat.Releases;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.transformations.PhysicalTransformation;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Passes a stream on, keeps its watermark in checkpoints, and emits that first thing after a restore. */
public class WatermarkRestorer<T> extends AbstractStreamOperator<T> implements OneInputStreamOperator<T, T> {
    private static final long serialVersionUID = 1L;

    /** Time for the other subtasks to start, and for the network to flush their watermarks. */
    private static final long HEAD_START_MILLIS = 2000;

    private final boolean isBeforeShuffle;

    @SuppressWarnings("NullAway.Init") // Flink calls initializeState first.
    private transient ListState<long[]> state;

    private long watermark = Long.MIN_VALUE;

    /** Records below this must not overtake the other subtasks' restored watermarks. */
    private long waitsBelow = Long.MIN_VALUE;

    private long openedAt;

    WatermarkRestorer(boolean isBeforeShuffle) {
        this.isBeforeShuffle = isBeforeShuffle;
    }

    public static <T> SingleOutputStreamOperator<T> beforeShuffle(DataStream<T> stream) {
        return Parallelism.sameAs(stream, after(stream, true));
    }

    public static <T, K> KeyedStream<T, K> afterShuffle(KeyedStream<T, K> stream, String uid) {
        // As a plain stream it is still shuffled by key, but the operator gets no keyed backend.
        DataStream<T> shuffled = new DataStream<>(stream.getExecutionEnvironment(), stream.getTransformation());
        return DataStreamUtils.reinterpretAsKeyedStream(
                after(shuffled, false).uid(uid), stream.getKeySelector(), stream.getKeyType());
    }

    private static <T> SingleOutputStreamOperator<T> after(DataStream<T> stream, boolean isBeforeShuffle) {
        WatermarkRestorer<T> operator = Releases.operatorsKnowIdleness()
                ? IdleWatermarkRestorer.create(isBeforeShuffle)
                : new WatermarkRestorer<>(isBeforeShuffle);
        SingleOutputStreamOperator<T> result = stream.transform("Checkpointed watermarks", stream.getType(), operator);
        // Flink 2 has no such setter on an operator.
        ((PhysicalTransformation<T>) result.getTransformation()).setChainingStrategy(ChainingStrategy.ALWAYS);
        return result;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        super.initializeState(context);
        state = context.getOperatorStateStore().getUnionListState(StoredWatermarks.descriptor());
        watermark = StoredWatermarks.combine(state.get());
    }

    @Override
    public void open() throws Exception {
        super.open();
        if (watermark != Long.MIN_VALUE) {
            super.processWatermark(new Watermark(watermark));
            waitsBelow = isBeforeShuffle ? watermark + 1 : Long.MIN_VALUE;
            openedAt = System.nanoTime();
        }
    }

    @Override
    public void processElement(StreamRecord<T> record) throws InterruptedException {
        if (record.getTimestamp() < waitsBelow) {
            waitsBelow = Long.MIN_VALUE;
            TimeUnit.MILLISECONDS.sleep(
                    HEAD_START_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - openedAt));
        }
        output.collect(record);
    }

    @Override
    public void processWatermark(Watermark next) throws Exception {
        if (next.getTimestamp() > watermark) {
            // A job that was drained and is started again must not find every record late.
            watermark = next.equals(Watermark.MAX_WATERMARK) ? watermark : next.getTimestamp();
            super.processWatermark(next);
        }
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        super.snapshotState(context);
        state.update(Collections.singletonList(StoredWatermarks.entry(watermark, isIdle())));
    }

    boolean isIdle() {
        return false;
    }
}
