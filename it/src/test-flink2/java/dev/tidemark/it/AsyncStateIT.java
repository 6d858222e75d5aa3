package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.CheckpointedWatermarks;
import dev.tidemark.example.testing.Flink;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.junit.jupiter.api.Test;

class AsyncStateIT {
    private final KeyedStream<Long, Long> keyed =
            Flink.env(1).fromSequence(1, 3).keyBy(n -> 0L, Types.LONG);

    @Test
    void beforeCheckpointedWatermarksItIsAnErrorWithTheFix() {
        assertThatThrownBy(() -> CheckpointedWatermarks.of(keyed.enableAsyncState(), "watermarks"))
                .hasMessageContaining("Call enableAsyncState() on the stream that it returns");
    }

    @Test
    void aChainedWindowAfterThemIsAsyncToo() throws Exception {
        DataStream<Long> sums = CheckpointedWatermarks.of(keyed, "watermarks")
                .enableAsyncState()
                .countWindow(3)
                .reduce(Long::sum);

        assertThat(sums.getExecutionEnvironment().getStreamGraph(false).getStreamNodes())
                .map(node -> node.getOperatorFactory()
                        .getStreamOperatorClass(getClass().getClassLoader()))
                .anyMatch(operator -> operator.getSimpleName().contains("Async"));
        assertThat(Flink.collect(sums)).containsExactly(6L);
    }

    @Test
    void afterThemItWorks() throws Exception {
        DataStream<Long> sums = CheckpointedWatermarks.of(keyed, "watermarks")
                .enableAsyncState()
                .reduce(Long::sum);

        assertThat(sums.getExecutionEnvironment().getStreamGraph(false).getStreamNodes())
                .map(node -> node.getOperatorFactory()
                        .getStreamOperatorClass(getClass().getClassLoader()))
                .anyMatch(operator -> operator.getSimpleName().contains("Async"));
        assertThat(Flink.collect(sums)).containsExactly(1L, 3L, 6L);
    }
}
