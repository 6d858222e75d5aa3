package dev.tidemark.it.testing;

import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.function.SerializableSupplier;

/** Passes records on, and fails its task on request, also when no records come. */
public final class FailOnCheckpoint<T> extends ProcessFunction<T, T> implements CheckpointListener {
    private static final long serialVersionUID = 1L;

    private final SerializableSupplier<Boolean> shouldFail;

    public FailOnCheckpoint(SerializableSupplier<Boolean> shouldFail) {
        this.shouldFail = shouldFail;
    }

    @Override
    public void processElement(T record, Context context, Collector<T> out) {
        out.collect(record);
    }

    @Override
    public void notifyCheckpointComplete(long checkpointId) {
        if (shouldFail.get()) {
            throw new IllegalStateException("The planned failure");
        }
    }
}
