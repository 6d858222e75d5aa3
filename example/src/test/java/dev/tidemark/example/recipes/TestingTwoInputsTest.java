package dev.tidemark.example.recipes;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.replay.EventTimeTester;
import java.time.Instant;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.junit.jupiter.api.Test;

/** The samples in docs/testing.md for results so far and for two inputs. */
class TestingTwoInputsTest {
    private static final Instant START = Instant.parse("2024-03-05T10:00:00Z");

    private final StreamExecutionEnvironment env = Flink.env(1);
    private final EventTimeStrategy<Change> strategy = ChangeEventTime.strategy();
    private final TypeInformation<Change> type = TypeInformation.of(Change.class);

    private static Change at(long second) {
        return new Change(START.getEpochSecond() + second, false);
    }

    private static List<Long> countsPerMinute(DataStream<Change> timed) throws Exception {
        return Flink.collect(
                timed.windowAll(TumblingEventTimeWindows.of(ofMinutes(1))).aggregate(new Count<>()));
    }

    @Test
    void resultsSoFar() throws Exception {
        EventTimeTester<Change> tester = EventTimeTester.of(strategy, START);
        tester.send(0, at(0)).advance(ofSeconds(65)).send(0, at(65)).advance(ofSeconds(5));
        assertThat(countsPerMinute(tester.replaySoFar(env, type))).isEmpty();
        tester.send(0, at(70)).advance(ofSeconds(1));
        assertThat(countsPerMinute(tester.replaySoFar(env, type))).containsExactly(1L);
    }

    @Test
    void twoInputs() throws Exception {
        EventTimeTester<Change> orders = EventTimeTester.of(strategy, START);
        EventTimeTester<Change> payments = orders.anotherInput(strategy);
        orders.send(0, at(0)).advance(ofSeconds(80)).send(0, at(80)).advance(ofSeconds(1));
        payments.send(0, at(5));
        DataStream<Change> both = orders.replay(env, type).union(payments.replay(env, type));

        assertThat(countsPerMinute(both)).containsExactly(2L, 1L);
        assertThat(payments.clock()).isEqualTo(orders.clock());
    }
}
