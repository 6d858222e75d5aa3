package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.CheckpointedWatermarks;
import dev.tidemark.example.testing.Flink;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;

/** The keyed form of {@code CheckpointedWatermarks} spreads keys as the operator after it asks. */
class KeyedRestorerIT {
    private final StreamExecutionEnvironment env = Flink.env(2);

    private KeyedStream<Long, Long> keyed(String uid) {
        return CheckpointedWatermarks.of(env.fromSequence(1, 500).keyBy(n -> n, Types.LONG), uid);
    }

    @Test
    void aChainedOperatorKeepsItsMaximumParallelismAndItsOwn() {
        keyed("watermarks")
                .reduce(Long::sum)
                .setParallelism(3)
                .setMaxParallelism(720)
                .name("sum");

        assertThat(env.getStreamGraph().getJobGraph().getVertices())
                .filteredOn(vertex -> vertex.getName().contains("sum"))
                .singleElement()
                .satisfies(vertex -> assertThat(vertex.getMaxParallelism()).isEqualTo(720))
                .satisfies(vertex -> assertThat(vertex.getParallelism()).isEqualTo(3));
    }

    @Test
    void soDoesOneWithTwoInputs() throws Exception {
        DataStream<Long> met =
                keyed("left").connect(keyed("right")).process(new Meet()).setMaxParallelism(720);

        assertThat(Flink.collect(met)).hasSize(500);
    }

    @Test
    void twoThatDifferAreAnErrorWhenTheJobIsBuilt() {
        KeyedStream<Long, Long> keyed = keyed("watermarks");
        keyed.reduce(Long::sum).setMaxParallelism(720);
        keyed.reduce(Long::max);

        assertThatThrownBy(env::getStreamGraph).hasMessageContainingAll("\"watermarks\"", "once for each");
    }

    /** Emits a key when it has come from both inputs. */
    private static final class Meet extends KeyedCoProcessFunction<Long, Long, Long, Long> {
        private static final long serialVersionUID = 1L;

        @Override
        public void processElement1(Long key, Context context, Collector<Long> out) throws Exception {
            var seen = getRuntimeContext().getState(new ValueStateDescriptor<>("seen", Types.LONG));
            if (seen.value() != null) {
                out.collect(key);
            }
            seen.update(key);
        }

        @Override
        public void processElement2(Long key, Context context, Collector<Long> out) throws Exception {
            processElement1(key, context, out);
        }
    }
}
