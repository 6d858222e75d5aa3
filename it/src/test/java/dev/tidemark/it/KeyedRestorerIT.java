package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.CheckpointedWatermarks;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.ScriptedSource;
import dev.tidemark.it.testing.Tick;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.jobgraph.JobVertexID;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The keyed form of {@code CheckpointedWatermarks} spreads keys as the operator after it asks. */
class KeyedRestorerIT {
    private final StreamExecutionEnvironment env = Flink.env(2);

    private KeyedStream<Long, Long> keyed(String uid) {
        return keyed(env, uid);
    }

    private static KeyedStream<Long, Long> keyed(StreamExecutionEnvironment env, String uid) {
        return CheckpointedWatermarks.of(env.fromSequence(1, 500).keyBy(n -> n, Types.LONG), uid);
    }

    private static SingleOutputStreamOperator<Long> windowed(KeyedStream<Long, Long> keyed) {
        return keyed.window(TumblingEventTimeWindows.of(Duration.ofSeconds(1))).reduce(Long::sum);
    }

    @Test
    void aWindowIsChainedAndKeepsItsMaximumParallelismAndItsOwn() {
        windowed(keyed("watermarks")).setParallelism(3).setMaxParallelism(720).name("sum");

        assertThat(env.getStreamGraph().getJobGraph().getVertices())
                .filteredOn(vertex -> vertex.getName().contains("sum"))
                .singleElement()
                .satisfies(vertex -> assertThat(vertex.getName()).contains("Checkpointed watermarks"))
                .satisfies(vertex -> assertThat(vertex.getMaxParallelism()).isEqualTo(720))
                .satisfies(vertex -> assertThat(vertex.getParallelism()).isEqualTo(3));
    }

    @Test
    void twoThatDifferAreAnErrorWhenTheJobIsBuilt() {
        KeyedStream<Long, Long> keyed = keyed("watermarks");
        windowed(keyed).setMaxParallelism(720);
        windowed(keyed);

        assertThatThrownBy(env::getStreamGraph).hasMessageContainingAll("\"watermarks\"", "once for each");
    }

    /** That is the setting through which the autoscaler works. */
    @Test
    void anOperatorWithTwoInputsCanBeRescaledAfterTheJobIsBuilt() throws Exception {
        meet(env);
        JobVertexID vertex = StreamSupport.stream(
                        env.getStreamGraph().getJobGraph().getVertices().spliterator(), false)
                .filter(each -> each.getName().contains("meet"))
                .findFirst()
                .orElseThrow()
                .getID();

        assertThat(Flink.collect(meet(Flink.env(2, "pipeline.jobvertex-parallelism-overrides", vertex + ":3"))))
                .hasSize(500);
    }

    private static DataStream<Long> meet(StreamExecutionEnvironment env) {
        return keyed(env, "left")
                .connect(keyed(env, "right"))
                .process(new Meet())
                .name("meet")
                .uid("meet");
    }

    @Test
    void orGetItsMaximumParallelismFromASavepoint(@TempDir Path folder) throws Exception {
        String savepoint;
        StreamExecutionEnvironment before = Flink.env(2);
        KeyedStream<Long, Long> plain = endless(before, 0).keyBy(n -> n, Types.LONG);
        try (RunningJob job = new RunningJob(plain.connect(plain)
                .process(new Meet())
                .uid("meet")
                .setMaxParallelism(720)
                .map(Object::toString))) {
            job.await("every key", lines -> lines.size() == 100);
            savepoint = job.stopWithSavepoint(folder);
        }

        StreamExecutionEnvironment after = Flink.env(2, "execution.state-recovery.path", savepoint);
        KeyedStream<Long, Long> keyed =
                CheckpointedWatermarks.of(endless(after, 100).keyBy(n -> n, Types.LONG), "watermarks");
        try (RunningJob job = new RunningJob(
                keyed.connect(keyed).process(new Meet()).uid("meet").map(Object::toString))) {
            job.await("every new key", lines -> lines.size() == 100);
        }
    }

    private static DataStream<Long> endless(StreamExecutionEnvironment env, long first) {
        Script script = new Script().endless();
        LongStream.range(first, first + 100).forEach(n -> script.send("all", n));
        return env.fromSource(new ScriptedSource(script.id()), WatermarkStrategy.noWatermarks(), "script")
                .setParallelism(1)
                .uid("script")
                .map(Tick::time);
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
