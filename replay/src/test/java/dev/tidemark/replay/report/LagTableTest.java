package dev.tidemark.replay.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.replay.LagReport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each row of the table is what brute force counts. For more samples, run it with {@code -Dreport.seeds=1500}. */
class LagTableTest {
    private static final int SEEDS = Integer.getInteger("report.seeds", 100);
    private static final long START = 1_610_406_800_000L;
    private static final long DAY = 86_400_000;
    private static final EventTimeStrategy<Long> STRATEGY = EventTimeStrategy.of(time -> time);

    /** How delays are spread below the longest. */
    enum Delays {
        EVEN,
        MOSTLY_SHORT,
        MOSTLY_LONG,
        RARE,
        /** Each device uploads up to 20 records at once, which have one delay. */
        IN_BATCHES
    }

    /** From 100 records a second to one a minute, which come at random, with delays of 3 s to half an hour. */
    private static List<Long> sample(Delays delays, SplittableRandom random) {
        double spacing = 10 * Math.pow(6000, random.nextDouble());
        double longest = 3000 * Math.pow(600, random.nextDouble());
        List<Long> times = new ArrayList<>();
        double arrival = START;
        double share = random.nextDouble();
        for (int left = random.nextInt(200, 5000); left > 0; left--) {
            arrival += spacing * random.nextExponential();
            share = switch (delays) {
                case EVEN -> random.nextDouble();
                case MOSTLY_SHORT -> Math.pow(random.nextDouble(), 5);
                case MOSTLY_LONG -> Math.sqrt(random.nextDouble());
                case RARE -> random.nextInt(50) == 0 ? random.nextDouble() : 0;
                case IN_BATCHES -> random.nextInt(10) == 0 ? random.nextDouble() : share;
            };
            times.add((long) (arrival - share * longest));
        }
        return times;
    }

    private static long[] behind(List<Long> times) {
        long[] behind = new long[times.size()];
        long highest = times.get(0);
        for (int i = 0; i < behind.length; i++) {
            highest = Math.max(highest, times.get(i));
            behind[i] = highest - times.get(i);
        }
        return behind;
    }

    private static long late(long[] behind, Duration lag) {
        return Arrays.stream(behind).filter(millis -> millis > lag.toMillis()).count();
    }

    private static List<Long> table(LagReport report) {
        return Lags.ROUND.stream().map(report::lateRecords).toList();
    }

    @ParameterizedTest
    @EnumSource
    void onRightTimesAndWithAFewThatAreDaysAhead(Delays delays) {
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<Long> times = sample(delays, random);
            long[] behind = behind(times);
            Duration declared = Duration.ofMillis(random.nextInt(100_000));
            List<Long> expected =
                    Lags.ROUND.stream().map(lag -> late(behind, lag)).toList();

            LagReport right = LagReport.of(STRATEGY.withMaxLag(declared), times);
            assertThat(right.outliers()).as("seed %d", seed).isZero();
            assertThat(right.lateRecords()).as("seed %d", seed).isEqualTo(late(behind, declared));
            assertThat(table(right))
                    .as("seed %d", seed)
                    .isEqualTo(expected)
                    .isSortedAccordingTo((a, b) -> Long.compare(b, a));

            int wrong = random.nextInt(1, 6);
            for (int i = 0; i < wrong; i++) {
                int at = random.nextInt(4) == 0 ? i : random.nextInt(times.size());
                times.add(at, times.get(at) + random.nextLong(2 * DAY, 30 * DAY));
            }
            LagReport spoilt = LagReport.of(STRATEGY.withMaxLag(declared), times);
            assertThat(table(spoilt)).as("seed %d", seed).isEqualTo(expected);
            assertThat(spoilt.outliers()).as("seed %d", seed).isEqualTo(wrong);
        }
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
                .isEqualTo(12);
    }
}
