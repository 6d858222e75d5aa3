package dev.tidemark.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.hotitems.Traffic;
import dev.tidemark.example.hotitems.UserBehavior;
import dev.tidemark.example.hotitems.UserBehaviorEventTime;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.api.connector.dsv2.DataStreamV2SourceUtils;
import org.apache.flink.datastream.api.ExecutionEnvironment;
import org.apache.flink.datastream.api.builtin.BuiltinFuncs;
import org.apache.flink.datastream.api.common.Collector;
import org.apache.flink.datastream.api.context.PartitionedContext;
import org.apache.flink.datastream.api.extension.eventtime.EventTimeExtension;
import org.apache.flink.datastream.api.extension.window.context.OneInputWindowContext;
import org.apache.flink.datastream.api.extension.window.function.OneInputWindowStreamProcessFunction;
import org.apache.flink.datastream.api.extension.window.strategy.WindowStrategy;
import org.apache.flink.datastream.api.stream.NonKeyedPartitionStream;
import org.apache.flink.datastream.impl.ExecutionEnvironmentImpl;
import org.junit.jupiter.api.Test;

/** The DataStream V2 recipe in docs/recipes.md, which quotes it. */
class DataStreamV2RecipeTest {
    private static final Queue<Long> WINDOW_STARTS = new ConcurrentLinkedQueue<>();

    @Test
    void timestampOfFeedsTheEventTimeExtension() throws Exception {
        ExecutionEnvironmentImpl env = (ExecutionEnvironmentImpl) ExecutionEnvironment.getInstance();
        env.getConfiguration().addAll(Environments.loopback());
        env.setParallelism(1);
        NonKeyedPartitionStream<UserBehavior> stream =
                env.fromSource(DataStreamV2SourceUtils.fromData(Traffic.generate()), "behavior");

        NonKeyedPartitionStream<UserBehavior> timed = stream.process(
                EventTimeExtension.<UserBehavior>newWatermarkGeneratorBuilder(UserBehaviorEventTime::timestampOf)
                        .withMaxOutOfOrderTime(Duration.ofSeconds(10))
                        .perEventWatermark()
                        .buildAsProcessFunction());

        timed.keyBy(event -> 0)
                .process(BuiltinFuncs.window(
                        WindowStrategy.tumbling(Duration.ofMinutes(1), WindowStrategy.EVENT_TIME), new NoteStart()));
        env.execute("recipe");
        assertThat(WINDOW_STARTS)
                .startsWith(1_709_632_800_000L, 1_709_632_860_000L, 1_709_632_920_000L, 1_709_632_980_000L);
    }

    private static final class NoteStart implements OneInputWindowStreamProcessFunction<UserBehavior, Long> {
        private static final long serialVersionUID = 1L;

        @Override
        public void onTrigger(
                Collector<Long> out, PartitionedContext<Long> context, OneInputWindowContext<UserBehavior> window) {
            WINDOW_STARTS.add(window.getStartTime());
        }
    }
}
