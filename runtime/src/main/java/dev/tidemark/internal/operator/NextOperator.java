package dev.tidemark.internal.operator;

import static org.apache.flink.util.Preconditions.checkState;

import dev.tidemark.internal.compat.Releases;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * Gives an operator that we have put behind a {@code keyBy} the parallelism and the key groups of the user's operator
 * after it. Ours is where the shuffle ends, so it decides which subtask gets which key.
 */
final class NextOperator {
    private NextOperator() {}

    /** Call it when the job is complete. {@code keyed} is the stream through which the next operator reads ours. */
    static void copyTo(Transformation<?> ours, DataStream<?> keyed) {
        List<Transformation<?>> readers = Releases.transformations(keyed.getExecutionEnvironment()).stream()
                .filter(each -> each.getInputs().contains(keyed.getTransformation()))
                .collect(Collectors.toList());
        for (Transformation<?> reader : readers) {
            int most = maxParallelism(reader, keyed);
            checkState(
                    reader.getParallelism() == readers.get(0).getParallelism()
                            && most == maxParallelism(readers.get(0), keyed),
                    "The operators after the CheckpointedWatermarks \"%s\" differ in parallelism or maximum parallelism."
                            + " Call CheckpointedWatermarks.of once for each, with a uid of its own.",
                    ours.getUid());
            // One that is set without need would no longer follow an adaptive scheduler.
            if (reader.getParallelism() != ours.getParallelism()) {
                ours.setParallelism(reader.getParallelism());
            }
            if (most > 0) {
                ours.setMaxParallelism(most);
            }
        }
    }

    /** Flink fills the job's own in, one operator after the other. */
    private static int maxParallelism(Transformation<?> reader, DataStream<?> keyed) {
        return reader.getMaxParallelism() > 0
                ? reader.getMaxParallelism()
                : keyed.getExecutionEnvironment().getMaxParallelism();
    }
}
