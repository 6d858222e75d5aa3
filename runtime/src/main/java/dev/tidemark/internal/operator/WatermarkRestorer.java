package dev.tidemark.internal.operator;

import dev.tidemark.internal.compat.Releases;
import dev.tidemark.internal.report.Reporter;
import java.time.Instant;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.typeutils.InputTypeConfigurable;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.transformations.OneInputTransformation;
import org.apache.flink.streaming.api.transformations.PhysicalTransformation;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** Passes a stream on, keeps its watermark in checkpoints, and emits that first thing after a restore. */
public class WatermarkRestorer<T> extends AbstractStreamOperator<T>
        implements OneInputStreamOperator<T, T>, InputTypeConfigurable {
    private static final long serialVersionUID = 1L;

    /** Time for the other subtasks to start, and for the network to flush their watermarks. */
    private static final long HEAD_START_MILLIS = 2000;

    /** Only while the job is built. */
    private transient @Nullable Runnable whenJobIsComplete;

    @SuppressWarnings("NullAway.Init") // Flink calls initializeState first.
    private transient ListState<long[]> state;

    @SuppressWarnings("NullAway.Init")
    private transient LastAdvance last;

    private boolean wasRuined;

    /** Records below this must not overtake the other subtasks' restored watermarks, if a shuffle follows. */
    private long waitsBelow = Long.MIN_VALUE;

    private long openedAt;

    public static <T> SingleOutputStreamOperator<T> beforeShuffle(DataStream<T> stream) {
        return Parallelism.sameAs(stream, WatermarkRestorer.<T>forThisFlink().addTo(stream));
    }

    public static <T, K> KeyedStream<T, K> afterShuffle(KeyedStream<T, K> stream, String uid) {
        WatermarkRestorer<T> operator = forThisFlink();
        SingleOutputStreamOperator<T> added;
        try {
            added = operator.addTo(stream).uid(uid);
        } catch (UnsupportedOperationException e) {
            throw new IllegalArgumentException(
                    "CheckpointedWatermarks cannot pass async state on. Call enableAsyncState() on the stream that it"
                            + " returns.",
                    e);
        }
        // It is still shuffled by key, but gets no keyed backend.
        ((OneInputTransformation<?, T>) added.getTransformation()).setStateKeySelector(null);
        RestoredKeyedStream<T, K> keyed = new RestoredKeyedStream<>(added, stream);
        operator.whenJobIsComplete = keyed::copyParallelismOfReaders;
        return keyed;
    }

    private static <T> WatermarkRestorer<T> forThisFlink() {
        return Releases.operatorsKnowIdleness() ? IdleWatermarkRestorer.create() : new WatermarkRestorer<>();
    }

    private SingleOutputStreamOperator<T> addTo(DataStream<T> stream) {
        SingleOutputStreamOperator<T> result = stream.transform("Checkpointed watermarks", stream.getType(), this);
        // Flink 2 has no such setter on an operator.
        ((PhysicalTransformation<T>) result.getTransformation()).setChainingStrategy(ChainingStrategy.ALWAYS);
        return result;
    }

    /** Flink calls this as it makes the job's graph, just before it reads the operator's parallelism. */
    @Override
    public void setInputType(TypeInformation<?> type, ExecutionConfig config) {
        if (whenJobIsComplete != null) {
            whenJobIsComplete.run();
        }
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        super.initializeState(context);
        state = context.getOperatorStateStore().getUnionListState(StoredWatermarks.descriptor());
        long stored = StoredWatermarks.combine(state.get());
        long now = System.currentTimeMillis();
        last = new LastAdvance(LastAdvance.isFarAhead(stored, now) ? Long.MIN_VALUE : stored, now);
        if (last.watermark() != stored) {
            Reporter.warn("CheckpointedWatermarks discards the stored watermark " + shown(stored)
                    + ", because it is over a day beyond the clock. The stream starts with none.");
        } else if (context.isRestored()) {
            Reporter.inform("CheckpointedWatermarks restores " + shown(stored) + ".");
        }
    }

    private static String shown(long watermark) {
        return watermark == Long.MIN_VALUE
                ? "no watermark"
                : Instant.ofEpochMilli(watermark).toString();
    }

    @Override
    public void open() throws Exception {
        super.open();
        if (last.watermark() != Long.MIN_VALUE) {
            super.processWatermark(new Watermark(last.watermark()));
            waitsBelow = last.watermark() + 1;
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
        if (record.hasTimestamp()) {
            last.onRecord(record.getTimestamp());
        }
        output.collect(record);
    }

    @Override
    public void processWatermark(Watermark next) throws Exception {
        if (next.getTimestamp() > last.watermark()) {
            // A job that was drained and is started again must not find every record late.
            if (!next.equals(Watermark.MAX_WATERMARK)) {
                last.advanceTo(next.getTimestamp(), System.currentTimeMillis());
            }
            super.processWatermark(next);
        }
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        super.snapshotState(context);
        long now = System.currentTimeMillis();
        long kept = last.toKeep(now);
        boolean isRuined = kept != last.watermark();
        if (isRuined && !wasRuined) {
            Reporter.warn("CheckpointedWatermarks discards the watermark " + shown(last.watermark()) + ", because "
                    + (LastAdvance.isFarAhead(last.watermark(), now)
                            ? "it is over a day beyond the clock"
                            : "the records carry on from before it")
                    + ". While that lasts, checkpoints have " + shown(kept) + " in its place.");
        }
        wasRuined = isRuined;
        state.update(Collections.singletonList(StoredWatermarks.entry(kept, isIdle())));
    }

    boolean isIdle() {
        return false;
    }
}
