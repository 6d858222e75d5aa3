package dev.tidemark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An anonymous class holds on to its outer object, which here is not serializable. Flink's cleaner must reach it. */
class AnonymousFunctionsTest {
    @ParameterizedTest
    @CsvSource({
        "assigner, false", "assigner, true", "of, false", "of, true",
        "origin, false", "origin, true", "markers, false", "markers, true"
    })
    void aJobTakesTheStrategy(String function, boolean isAligned) {
        EventTimeStrategy<Long> plain = strategies().get(function);
        EventTimeStrategy<Long> strategy = isAligned ? plain.withWatermarkAlignment("a", Duration.ofMinutes(1)) : plain;
        assertThat(InstantiationUtil.isSerializable(strategy)).isFalse();

        new StreamExecutionEnvironment().fromSequence(1, 2).assignTimestampsAndWatermarks(strategy);

        assertThat(InstantiationUtil.isSerializable(strategy)).isTrue();
    }

    private Map<String, EventTimeStrategy<Long>> strategies() {
        EventTimeStrategy<Long> base = EventTimeStrategy.forMonotonousTimestamps();
        return Map.of(
                "assigner",
                base.withTimestampAssigner(new SerializableTimestampAssigner<Long>() {
                    @Override
                    public long extractTimestamp(Long event, long previous) {
                        return event;
                    }
                }),
                "of",
                EventTimeStrategy.of(new EventTimeStrategy.ToMillis<Long>() {
                    @Override
                    public long toMillis(Long event) {
                        return event;
                    }
                }),
                "origin",
                base.withOrigin(new EventTimeStrategy.ToOrigin<Long>() {
                    @Override
                    public Object toOrigin(Long event) {
                        return event;
                    }
                }),
                "markers",
                base.withMarkers(new EventTimeStrategy.MarkerPredicate<Long>() {
                    @Override
                    public boolean test(Long event) {
                        return event > 0;
                    }
                }));
    }
}
