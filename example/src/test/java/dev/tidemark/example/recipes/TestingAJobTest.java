package dev.tidemark.example.recipes;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.replay.EventTimeTester;
import java.time.Instant;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.junit.jupiter.api.Test;

/** The recipes in docs/testing.md, which quotes them. */
class TestingAJobTest {
    private static final Instant START = Instant.parse("2024-03-05T10:00:00Z");

    public record Click(
            @EventTime(unit = SECONDS, maxLag = "10s") long time) {}

    private final EventTimeStrategy<Click> strategy = TestingAJobTest_ClickEventTime.strategy();
    private final StreamExecutionEnvironment env = Flink.env(1);

    private static Click at(long second) {
        return new Click(START.getEpochSecond() + second);
    }

    @Test
    void aLateRecordAndAnOutlier() throws Exception {
        EventTimeTester<Click> tester = EventTimeTester.of(strategy, START);
        tester.send(0, at(0)).send(0, at(300)).send(0, at(1));
        tester.advance(ofSeconds(75)).send(0, at(75)).advance(ofSeconds(5));
        tester.send(0, at(58));

        assertThat(tester.outliers()).containsExactly(at(300));
        assertThat(tester.lateRecords()).containsExactly(at(58));

        DataStream<Long> perMinute = tester.replay(env, TypeInformation.of(Click.class))
                .windowAll(TumblingEventTimeWindows.of(ofMinutes(1)))
                .aggregate(new Count<>());
        assertThat(perMinute.executeAndCollect(10)).containsExactly(2L, 1L, 1L);
    }

    @Test
    void idleness() {
        EventTimeTester<Click> tester = EventTimeTester.of(strategy.withIdleness(ofMinutes(1)), START);
        tester.open("busy", "empty").advance(ofSeconds(30)).send("busy", at(30)).advance(ofSeconds(20));
        assertThat(tester.watermark()).isEmpty();
        assertThat(tester.advance(ofSeconds(20)).watermark()).contains(START.plusMillis(19_999));
        assertThat(tester.advance(ofMinutes(1)).isIdle()).isTrue();
    }

    @Test
    void aQuietNight() {
        EventTimeTester<Click> tester = EventTimeTester.of(strategy.withAdvanceWhenQuiet(ofMinutes(5)), START);
        tester.send(0, at(0)).advance(ofHours(8));
        assertThat(tester.watermark().orElseThrow()).isAfter(START.plus(ofHours(7)));
        assertThat(tester.send(0, at(8 * 3600)).lateRecords()).isEmpty();
    }
}
