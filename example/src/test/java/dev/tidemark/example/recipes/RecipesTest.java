package dev.tidemark.example.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.example.Count;
import dev.tidemark.example.hotitems.UserBehavior;
import dev.tidemark.example.hotitems.UserBehaviorEventTime;
import dev.tidemark.example.testing.Flink;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.util.OutputTag;
import org.junit.jupiter.api.Test;

/** The recipes in docs/recipes.md, which quotes them. */
class RecipesTest {
    private static final long START = 1_709_632_800L;
    private static final TumblingEventTimeWindows MINUTES = TumblingEventTimeWindows.of(Duration.ofMinutes(1));

    private final StreamExecutionEnvironment env = Flink.env(1);

    private static UserBehavior at(long second) {
        UserBehavior event = new UserBehavior();
        event.timestamp = START + second;
        return event;
    }

    /** The third record is 90 s behind. */
    private DataStream<UserBehavior> behaviors() {
        return env.fromData(at(0), at(100), at(10));
    }

    private static List<Long> countsPerMinute(DataStream<UserBehavior> timed) throws Exception {
        return Flink.collect(timed.windowAll(MINUTES).aggregate(new Count<>()));
    }

    @Test
    void batchMode() throws Exception {
        DataStream<UserBehavior> stream = behaviors();

        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        DataStream<UserBehavior> timed = stream.assignTimestampsAndWatermarks(UserBehaviorEventTime.strategy());

        assertThat(countsPerMinute(timed)).containsExactly(2L, 1L);
    }

    @Test
    void tableApi() throws Exception {
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.getConfig().setLocalTimeZone(ZoneOffset.UTC);
        DataStream<UserBehavior> timed = behaviors()
                .assignTimestampsAndWatermarks(UserBehaviorEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED));

        Schema schema = Schema.newBuilder()
                .columnByMetadata("rowtime", DataTypes.TIMESTAMP_LTZ(3))
                .watermark("rowtime", "SOURCE_WATERMARK()")
                .build();
        tables.createTemporaryView("behavior", timed, schema);
        Table counts = tables.sqlQuery("""
                SELECT COUNT(*) FROM TABLE(TUMBLE(TABLE behavior, DESCRIPTOR(rowtime), INTERVAL '1' MINUTE))
                GROUP BY window_start, window_end""");

        assertThat(Flink.collect(tables.toDataStream(counts, Long.class)))
                .as("the strategy's watermark closed the first minute")
                .containsExactly(1L, 1L);
    }

    @Test
    void lateDataToASideOutput() throws Exception {
        DataStream<UserBehavior> timed = behaviors()
                .assignTimestampsAndWatermarks(UserBehaviorEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED));

        OutputTag<UserBehavior> tooLate = new OutputTag<>("too late", timed.getType());
        SingleOutputStreamOperator<Long> counts =
                timed.windowAll(MINUTES).sideOutputLateData(tooLate).aggregate(new Count<>());
        DataStream<UserBehavior> late = counts.getSideOutput(tooLate);

        assertThat(Flink.collect(late)).extracting(event -> event.timestamp).containsExactly(START + 10);
    }

    @Test
    void lagFromConfiguration() throws Exception {
        StreamExecutionEnvironment env = Flink.env(1, "tidemark.behavior.max-lag", "2 min");

        EventTimeStrategy<UserBehavior> strategy = UserBehaviorEventTime.strategy()
                .withOverrides(env.getConfiguration().toMap(), "behavior");

        assertThat(countsPerMinute(
                        behaviors().assignTimestampsAndWatermarks(strategy.withWatermarks(Watermarks.PUNCTUATED))))
                .containsExactly(2L, 1L);
    }

    @Test
    void ownGenerator() throws Exception {
        WatermarkStrategy<UserBehavior> strategy = WatermarkStrategy.<UserBehavior>forGenerator(
                        context -> new MyGenerator())
                .withTimestampAssigner(UserBehaviorEventTime.strategy());

        assertThat(countsPerMinute(behaviors().assignTimestampsAndWatermarks(strategy)))
                .containsExactly(1L, 1L);
    }

    @Test
    void ownAssigner() throws Exception {
        WatermarkStrategy<UserBehavior> strategy = UserBehaviorEventTime.strategy()
                .withWatermarks(Watermarks.PUNCTUATED)
                .withTimestampAssigner((event, recordTimestamp) -> event.timestamp * 1000 - 500);

        assertThat(countsPerMinute(behaviors().assignTimestampsAndWatermarks(strategy)))
                .containsExactly(1L, 1L);
    }

    @Test
    void unitTestingAJob() throws Exception {
        assertThat(UserBehaviorEventTime.timestampOf(at(0))).isEqualTo(1_709_632_800_000L);

        DataStream<UserBehavior> timed = env.fromData(at(0), at(65), at(59), at(75), at(58))
                .assignTimestampsAndWatermarks(UserBehaviorEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED));
        // Second 59 is within the lag and counts. Second 58 comes after its minute has closed.
        assertThat(timed.windowAll(MINUTES).aggregate(new Count<>()).executeAndCollect(10))
                .containsExactly(2L, 2L);
    }

    private static final class MyGenerator implements WatermarkGenerator<UserBehavior> {
        @Override
        public void onEvent(UserBehavior event, long timestamp, WatermarkOutput output) {
            output.emitWatermark(new Watermark(timestamp - 1));
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {}
    }
}
