package dev.tidemark.example.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.Count;
import dev.tidemark.example.hotitems.Traffic;
import dev.tidemark.example.hotitems.UserBehavior;
import dev.tidemark.example.hotitems.UserBehaviorEventTime;
import dev.tidemark.example.testing.Flink;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The before and after in docs/migration.md, which quotes them. Each must give the same windows. */
@SuppressWarnings("deprecation") // Two of them are Flink's old API.
class MigrationTest {
    private static final List<Long> VIEWS_PER_MINUTE = Traffic.generate().stream()
            .collect(Collectors.groupingBy(event -> event.timestamp / 60, TreeMap::new, Collectors.counting()))
            .values()
            .stream()
            .toList();

    static DataStream<UserBehavior> lambda(DataStream<UserBehavior> stream) {
        return stream.assignTimestampsAndWatermarks(
                WatermarkStrategy.<UserBehavior>forBoundedOutOfOrderness(Duration.ofSeconds(10))
                        .withTimestampAssigner((event, previous) -> event.timestamp * 1000));
    }

    static DataStream<UserBehavior> oneWord(DataStream<UserBehavior> stream) {
        return stream.assignTimestampsAndWatermarks(
                EventTimeStrategy.<UserBehavior>forBoundedOutOfOrderness(Duration.ofSeconds(10))
                        .withTimestampAssigner((event, previous) -> event.timestamp * 1000));
    }

    static DataStream<UserBehavior> strategy(DataStream<UserBehavior> stream) {
        return stream.assignTimestampsAndWatermarks(UserBehaviorEventTime.strategy());
    }

    @SuppressWarnings("serial")
    static DataStream<UserBehavior> subclass(DataStream<UserBehavior> stream) {
        return stream.assignTimestampsAndWatermarks(
                new BoundedOutOfOrdernessTimestampExtractor<UserBehavior>(Duration.ofSeconds(10)) {
                    @Override
                    public long extractTimestamp(UserBehavior event) {
                        return event.timestamp * 1000;
                    }
                });
    }

    static DataStream<UserBehavior> extractor(DataStream<UserBehavior> stream) {
        return stream.assignTimestampsAndWatermarks(UserBehaviorEventTime.extractor());
    }

    static Stream<UnaryOperator<DataStream<UserBehavior>>> ways() {
        return Stream.of(
                MigrationTest::lambda,
                MigrationTest::oneWord,
                MigrationTest::strategy,
                MigrationTest::subclass,
                MigrationTest::extractor);
    }

    @ParameterizedTest
    @MethodSource("ways")
    void givesTheSameWindows(UnaryOperator<DataStream<UserBehavior>> way) throws Exception {
        DataStream<UserBehavior> timed = way.apply(Flink.env(1).fromData(Traffic.generate()));

        assertThat(Flink.collect(timed.windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                        .aggregate(new Count<>())))
                .isEqualTo(VIEWS_PER_MINUTE);
    }
}
