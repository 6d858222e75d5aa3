package dev.tidemark.internal.operator;

import static org.apache.flink.util.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperatorFactory;

/**
 * The output of a restorer that stands behind a {@code keyBy}. A window or a process function reads it directly, and is
 * chained to it. Anything else shuffles it again: an operator with two inputs is never chained, so a savepoint or the
 * autoscaler can give it other key groups than the restorer has.
 */
final class RestoredKeyedStream<T, K> extends KeyedStream<T, K> {
    private final Transformation<T> restorer;
    private final KeyedStream<T, K> direct;
    private final List<Transformation<?>> directReaders = new ArrayList<>();

    RestoredKeyedStream(DataStream<T> restored, KeyedStream<T, K> keys) {
        super(restored, keys.getKeySelector(), keys.getKeyType());
        this.restorer = restored.getTransformation();
        this.direct = DataStreamUtils.reinterpretAsKeyedStream(restored, keys.getKeySelector(), keys.getKeyType());
    }

    @Override
    public <R> SingleOutputStreamOperator<R> transform(
            String name, TypeInformation<R> type, OneInputStreamOperator<T, R> operator) {
        return noted(direct.transform(name, type, operator));
    }

    @Override
    public <R> SingleOutputStreamOperator<R> transform(
            String name, TypeInformation<R> type, OneInputStreamOperatorFactory<T, R> factory) {
        return noted(direct.transform(name, type, factory));
    }

    private <R> SingleOutputStreamOperator<R> noted(SingleOutputStreamOperator<R> reader) {
        directReaders.add(reader.getTransformation());
        return reader;
    }

    /** The shuffle ends at the restorer, so that must spread keys as its readers ask. Call it when the job is complete. */
    void copyParallelismOfReaders() {
        for (Transformation<?> reader : directReaders) {
            int most = maxParallelismOf(reader);
            checkState(
                    reader.getParallelism() == directReaders.get(0).getParallelism()
                            && most == maxParallelismOf(directReaders.get(0)),
                    "The operators after the CheckpointedWatermarks \"%s\" differ in parallelism or maximum parallelism."
                            + " Call CheckpointedWatermarks.of once for each, with a uid of its own.",
                    restorer.getUid());
            // One that is set without need would no longer follow an adaptive scheduler.
            if (reader.getParallelism() != restorer.getParallelism()) {
                restorer.setParallelism(reader.getParallelism());
            }
            if (most > 0) {
                restorer.setMaxParallelism(most);
            }
        }
    }

    /** Flink fills the job's own in, one operator after the other. */
    private int maxParallelismOf(Transformation<?> reader) {
        return reader.getMaxParallelism() > 0 ? reader.getMaxParallelism() : environment.getMaxParallelism();
    }
}
