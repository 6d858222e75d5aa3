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
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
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

    private static final long CLOCK_SKEW_MILLIS = 60_000;

    private final boolean isBeforeShuffle;

    /** Only while the job is built. */
    private transient @Nullable Runnable whenJobIsComplete;

    @SuppressWarnings("NullAway.Init") // Flink calls initializeState first.
    private transient ListState<long[]> state;

    @SuppressWarnings("NullAway.Init")
    private transient WatermarkTrial trial;

    private long watermark = Long.MIN_VALUE;
    private boolean wasRuined;

    /** Records below this must not overtake the other subtasks' restored watermarks. */
    private long waitsBelow = Long.MIN_VALUE;

    private long openedAt;

    WatermarkRestorer(boolean isBeforeShuffle) {
        this.isBeforeShuffle = isBeforeShuffle;
    }

    public static <T> SingleOutputStreamOperator<T> beforeShuffle(DataStream<T> stream) {
        return Parallelism.sameAs(
                stream, WatermarkRestorer.<T>forThisFlink(true).addTo(stream));
    }

    public static <T, K> KeyedStream<T, K> afterShuffle(KeyedStream<T, K> stream, String uid) {
        WatermarkRestorer<T> operator = forThisFlink(false);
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
        KeyedStream<T, K> keyed =
                DataStreamUtils.reinterpretAsKeyedStream(added, stream.getKeySelector(), stream.getKeyType());
        operator.whenJobIsComplete = () -> NextOperator.copyTo(added.getTransformation(), keyed);
        return keyed;
    }

    private static <T> WatermarkRestorer<T> forThisFlink(boolean isBeforeShuffle) {
        return Releases.operatorsKnowIdleness()
                ? IdleWatermarkRestorer.create(isBeforeShuffle)
                : new WatermarkRestorer<>(isBeforeShuffle);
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
        trial = new WatermarkTrial();
        state = context.getOperatorStateStore().getUnionListState(StoredWatermarks.descriptor());
        watermark = StoredWatermarks.combine(state.get());
        if (watermark > System.currentTimeMillis()) {
            Reporter.warn("CheckpointedWatermarks discards the stored watermark " + shown(watermark)
                    + ", because it is beyond the clock. The stream starts with none.");
            watermark = Long.MIN_VALUE;
        } else if (context.isRestored()) {
            Reporter.inform("CheckpointedWatermarks restores " + shown(watermark) + ".");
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
        if (record.hasTimestamp()) {
            trial.onRecord(record.getTimestamp(), watermark);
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
        // The clock may have passed a wrong time when the job is restored, and still have left a backlog behind it.
        boolean isBeyondClock = watermark > System.currentTimeMillis() + CLOCK_SKEW_MILLIS;
        boolean isRuined = isBeyondClock || trial.areMostLate();
        if (isRuined && !wasRuined) {
            Reporter.warn("CheckpointedWatermarks discards the watermark " + shown(watermark) + ", because "
                    + (isBeyondClock ? "it is beyond the clock" : "most recent records are late")
                    + ". While that lasts, checkpoints have " + shown(trial.proven()) + " in its place.");
        }
        wasRuined = isRuined;
        state.update(
                Collections.singletonList(StoredWatermarks.entry(isRuined ? trial.proven() : watermark, isIdle())));
    }

    boolean isIdle() {
        return false;
    }
}
