package dev.tidemark.replay.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.replay.EventTimeTester;
import dev.tidemark.replay.LagReport;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row of the table is what Flink's own subtask finds late, at the pace that the docs state. */
class LagTableTest {
    private static final long START = 1_710_406_800_000L;
    private static final EventTimeStrategy<Long> STRATEGY = EventTimeStrategy.of(time -> time);

    private static int lateInTester(List<Long> times, Duration lag) {
        EventTimeTester<Long> tester = EventTimeTester.of(STRATEGY.withMaxLag(lag), Instant.now());
        for (int i = 0; i < times.size(); i++) {
            tester.send("only", times.get(i)).advance(Duration.ofMillis(i < 2 ? 0 : 200));
        }
        return tester.lateRecords().size();
    }

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    /** It has disorder, stragglers, real gaps, and wrong times that come alone or in runs. */
    private static List<Long> sample(Random random) {
        long spacing = (long) Math.pow(10, 1 + 4 * random.nextDouble());
        long disorder = spacing * random.nextInt(20);
        List<Long> times = new ArrayList<>();
        long time = START;
        long error = 0;
        for (int left = 20 + random.nextInt(600); left > 0; left--) {
            time += random.nextInt(100) == 0 ? spacing * random.nextInt(500) : spacing;
            error = random.nextInt(error == 0 ? 40 : 2) != 0
                    ? error
                    : error != 0 ? 0 : (long) (Math.pow(10, 3 + 5 * random.nextDouble()) * (random.nextInt(3) - 1));
            times.add(time + error - random.nextLong(disorder + 1));
        }
        return times;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void forRandomSamples(int seed) {
        Random random = new Random(seed * 7919L);
        List<Long> times = sample(random);
        Duration declared = Duration.ofMillis(random.nextInt(20_000));

        LagReport report = LagReport.of(STRATEGY.withMaxLag(declared), times);

        assertThat(report.lateRecords()).isEqualTo(lateInTester(times, declared));
        assertThat(Lags.ROUND)
                .allSatisfy(
                        lag -> assertThat(report.lateRecords(lag)).as("%s", lag).isEqualTo(lateInTester(times, lag)));
    }

    /** The fifth is under a minute ahead, so it counts, and the eleven after it are late. */
    @Test
    void forNetworkFlows() {
        List<Long> times = LongStream.of(
                        0, 1, 2, 3, 45, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 46, 47, 48, 49, 50, 100, 150, 200, 250,
                        300, 245)
                .mapToObj(second -> START + 1000 * second)
                .toList();

        assertThat(LagReport.of(STRATEGY, times).lateRecords(Duration.ofSeconds(30)))
                .isEqualTo(lateInTester(times, Duration.ofSeconds(30)))
                .isEqualTo(12);
    }
}
