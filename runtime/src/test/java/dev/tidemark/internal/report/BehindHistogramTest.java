package dev.tidemark.internal.report;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tidemark.Watermarks;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.util.Arrays;
import java.util.Random;
import org.apache.flink.metrics.HistogramStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BehindHistogramTest {
    private static final long T = NOW - DAY;

    /** Without ticks, no time ever counts, as in the first second of a replay. */
    @ParameterizedTest
    @CsvSource({"3, true", "200, true", "2000, true", "60000, true", "200, false", "2000, false"})
    void agreesWithBruteForce(int meanDelay, boolean ticks) {
        Random random = new Random(meanDelay);
        Split split = Split.of(lagging(10 * SECOND)).send(T);
        long[] behind = new long[1_000_000];
        long newest = T;
        for (int i = 1; i < behind.length; i++) {
            long delay = i < 100 || random.nextInt(4) > 0 ? 0 : (long) (meanDelay * random.nextExponential());
            long time = T + i - delay;
            newest = Math.max(newest, time);
            behind[i] = newest - time;
            split.send(time).pass(ticks && i % 10 == 0 ? 1 : 0);
        }
        Arrays.sort(behind);

        HistogramStatistics measured = split.subtask().behind();

        assertThat(measured.size()).isCloseTo(behind.length, withinPercentage(0.1));
        assertThat(measured.getMin()).isZero();
        assertThat(measured.getMax()).isEqualTo(behind[behind.length - 1]);
        assertThat(measured.getMean()).isCloseTo(Arrays.stream(behind).average().orElseThrow(), withinPercentage(8));
        assertThat(measured.getValues()).hasSize(1000).isSorted();
        for (double quantile : new double[] {0.5, 0.99, 0.999, 0.9999}) {
            assertThat(measured.getQuantile(quantile))
                    .isCloseTo((double) behind[(int) Math.ceil(quantile * behind.length) - 1], withinPercentage(5));
        }
    }

    @Test
    void aBadRecordIsForgottenAfterTenMinutes() {
        Split split = Split.of(lagging(10 * SECOND)).startAt(T).send(1000);
        for (int minute = 1; minute <= 25; minute++) {
            split.subtask().passMinutes(1);
            split.burst(T - 99, 100).send(T - 4321).burst(T - 99, 100);

            if (minute != 10) {
                assertThat(split.metric("maxLatenessMillis")).isEqualTo(minute < 10 ? T - 1000 : 4321);
            }
        }

        assertThat(split.subtask().behind().getQuantile(0.9999)).isCloseTo(4321, withinPercentage(4));
        assertThat(split.subtask().passMinutes(11).behind().size()).isZero();
        assertThat(split.metric("maxLatenessMillis")).isZero();
    }

    @Test
    void itForgetsWithoutTicksToo() {
        Split split = new Subtask(lagging(10 * SECOND).withWatermarks(Watermarks.PUNCTUATED))
                .tickingEvery(0)
                .open()
                .burst(T - 99, 100)
                .send(T - 9000);
        split.subtask().passMinutes(12);

        assertThat(split.send(T - 4321).metric("maxLatenessMillis")).isEqualTo(4321);
    }

    @Test
    void anOutlierPutsNoRecordBehind() {
        Split split = Split.of(lagging(10 * SECOND)).send(T + HOUR).burst(T, 50).pass(5 * SECOND);
        split.burst(T + 50, 50).pass(SECOND).send(T + 2 * HOUR).burst(T + 100, 50);

        assertThat(split.subtask().behind().getMax()).isZero();
    }
}
