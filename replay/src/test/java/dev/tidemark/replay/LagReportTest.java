package dev.tidemark.replay;

import static dev.tidemark.replay.Samples.HOUR;
import static dev.tidemark.replay.Samples.SECOND;
import static dev.tidemark.replay.Samples.START;
import static dev.tidemark.replay.Samples.TEN_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LagReportTest {
    @Test
    void countsAKnownSample() {
        LagReport report = LagReport.of(TEN_SECONDS.withOnLate(OnLate.FAIL), Samples.known(10_000));

        assertThat(report.records()).isEqualTo(10_000);
        assertThat(report.outOfOrderShare()).isEqualTo(0.011);
        assertThat(report.lateRecords()).isEqualTo(10);
        assertThat(report.lateShare()).isEqualTo(0.001);
        assertThat(report.maxBehind()).hasSeconds(45);
        assertThat(report.behindAt(50)).isZero();
        assertThat(report.behindAt(99)).hasSeconds(3);
        assertThat(Stream.of(2999, 3000, 44_999, 45_000).map(Duration::ofMillis).map(report::lateRecords))
                .containsExactly(110L, 10L, 10L, 0L);
        assertThat(report.lateShare(ChronoUnit.FOREVER.getDuration())).isZero();
        assertThat(Stream.of(0.98, 0.99, 0.999, 1.0).map(report::suggestedLag).map(Duration::toSeconds))
                .containsExactly(0L, 5L, 5L, 60L);
    }

    @Test
    void lateCountsBoundABruteForceCountForAnyLag() {
        Random random = new Random(1);
        long[] behind = LongStream.range(0, 5000)
                .map(i -> i == 0 ? 0 : random.nextLong(1L << random.nextInt(1, 34)))
                .toArray();
        LagReport report = LagReport.of(
                TEN_SECONDS.withoutOutlierGuard(), Arrays.stream(behind).mapToObj(distance -> START - distance));

        for (int i = 0; i < 2000; i++) {
            long lag = random.nextLong(1L << random.nextInt(1, 34));
            long exact =
                    Arrays.stream(behind).filter(distance -> distance > lag).count();
            long ifRoundedDown = Arrays.stream(behind)
                    .filter(distance -> distance > lag - lag / 1000)
                    .count();

            assertThat(report.lateRecords(Duration.ofMillis(lag)))
                    .as("lag %d", lag)
                    .isBetween(exact, ifRoundedDown);
        }
    }

    @Test
    void aRoundLagGetsTheCountThatDeclaringItWould() {
        Duration[] lags = Stream.of("PT0S", "PT1S", "PT1M", "PT30M", "PT6H", "P7D")
                .map(Duration::parse)
                .toArray(Duration[]::new);
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            List<Long> sample = new ArrayList<>();
            long time = START;
            for (int i = 0; i < 2000; i++) {
                time += random.nextLong(random.nextInt(200) == 0 ? 30 * HOUR : 10 * SECOND);
                sample.add(time + (random.nextLong() >> random.nextInt(random.nextInt(20) == 0 ? 26 : 48, 64)));
            }
            EventTimeStrategy<Long> strategy = List.of(
                            TEN_SECONDS, TEN_SECONDS.withoutOutlierGuard(), TEN_SECONDS.withMarkers(t -> t % 3 == 0))
                    .get(seed % 3);
            LagReport report = LagReport.of(strategy, sample);

            for (Duration lag : lags) {
                assertThat(report.lateRecords(lag))
                        .as("seed %d, %s", seed, lag)
                        .isEqualTo(
                                LagReport.of(strategy.withMaxLag(lag), sample).lateRecords());
            }
        }
    }

    @Test
    void outliersAndStuckClocksDoNotInflateTheAdvice() {
        List<Long> sample = Samples.known(10_000);
        sample.add(7000, 5000L);
        sample.add(5010, START + 8 * HOUR);
        sample.add(100, Instant.parse("2099-01-01T00:00:00Z").toEpochMilli());

        LagReport report = LagReport.of(TEN_SECONDS, sample);

        assertThat(report.outliers()).isEqualTo(2);
        assertThat(report.suggestedLag(1)).hasMinutes(1);
        assertThat(report.toString())
                .contains(
                        "More than a year behind, and left out of the advice: 1.",
                        "never counted: 1.",
                        "To keep all but 1 ")
                .doesNotContain("To keep all  ");
    }

    @Test
    void aTimeThatIsAheadByNoMoreThanOthersAreBehindIsNoOutlier() {
        List<Long> sample = LongStream.range(0, 10_000)
                .mapToObj(i -> START + i * SECOND + (i == 500 ? HOUR / 2 : i % 10 == 3 ? -HOUR / 2 : 0))
                .toList();

        LagReport report = LagReport.of(TEN_SECONDS, sample);

        assertThat(report.outliers()).isZero();
        assertThat(report.suggestedLag(1)).hasHours(1);
    }

    @Test
    void sourceTimestampsShowUpRunsOfAnyLengthAndSharesAreOfTheOtherRecords() {
        List<Long> right = Samples.known(20_000);
        Sample<Integer> sample =
                Sample.of(IntStream.range(0, right.size()).boxed()).withSourceTimestamps(right::get);

        LagReport report = LagReport.of(
                EventTimeStrategy.<Integer>of(i -> right.get(i) + (i % 5000 < 2000 ? 0 : 8 * HOUR)), sample);

        assertThat(report.outliers()).isEqualTo(12_000);
        assertThat(report.lateShare(Duration.ofSeconds(10))).isEqualTo(0.001);
        assertThat(report.suggestedLag(1)).hasMinutes(1);
    }

    @Test
    void aSampleThatGetsWorseOrIsSmallStillGivesItsLagButAsksForMore() {
        List<Long> worsening = LongStream.range(0, 10_000)
                .mapToObj(i -> START + (i - (i % 10 != 5 ? 0 : i < 6000 ? 3 : 41)) * SECOND)
                .toList();

        LagReport report = LagReport.of(TEN_SECONDS, worsening);
        assertThat(report.suggestedLag(0.999)).hasMinutes(1);
        assertThat(report.secondHalfLateShare(0.999)).isCloseTo(0.08, withinPercentage(1));
        assertThat(report.needsLongerSample(0.999)).isTrue();
        assertThat(report.timeCovered()).isCloseTo(Duration.ofSeconds(9999), Duration.ofSeconds(2));
        assertThat(report.toString()).contains("gives 2 s", "A longer sample is needed, since the halves disagree.");

        LagReport small = LagReport.of(TEN_SECONDS, Samples.known(2000));
        assertThat(small.needsLongerSample(0.99)).isFalse();
        assertThat(small.needsLongerSample(0.999)).isTrue();
    }

    @Test
    void disorderAfterGapsIsSeen() {
        List<Long> sample = LongStream.range(0, 8000)
                .mapToObj(i -> START + i / 40 * HOUR + i % 40 * SECOND - (i % 40 == 2 ? 21 * SECOND : 0))
                .toList();

        LagReport report = LagReport.of(TEN_SECONDS, sample);

        assertThat(report.outOfOrderRecords()).isEqualTo(200);
        assertThat(report.lateRecords()).isEqualTo(200);
        assertThat(report.outliers()).isZero();
        assertThat(report.suggestedLag(1)).hasSeconds(20);
    }

    @Test
    void aFirstRecordAndAShortRunCanBeOutliers() {
        List<Long> sample = LongStream.range(0, 2000)
                .mapToObj(i -> START + i * 100 + (i == 0 || i / 50 == 10 ? 8 * HOUR : 0))
                .toList();

        LagReport report = LagReport.of(TEN_SECONDS, sample);

        assertThat(report.outliers()).isEqualTo(51);
        assertThat(report.suggestedLag(1)).isZero();
    }

    @Test
    void aSampleWithNoUsableTimeGivesNoShareAndNoLag() {
        Map<String, List<Long>> samples = Map.of(
                "no records", List.of(),
                "2021-01-01 as SECONDS", List.of(START / 1000),
                "in the future", List.of(START + 1_000_000 * HOUR, START / 1000));
        List<Consumer<LagReport>> questions = List.of(
                LagReport::lateShare,
                LagReport::outOfOrderShare,
                LagReport::maxBehind,
                report -> report.lateShare(Duration.ZERO),
                report -> report.behindAt(99),
                report -> report.suggestedLag(1));

        samples.forEach((why, sample) -> questions.forEach(
                question -> assertThatThrownBy(() -> question.accept(LagReport.of(TEN_SECONDS, sample)))
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContaining(why)));
    }

    @Test
    void aSampleThatIsNotInOrderOfArrivalGivesNoLag() {
        List<Long> ordered = Samples.known(1000);
        List<Long> reversed = new ArrayList<>(ordered);
        Collections.reverse(reversed);
        List<Long> twoKeys = ordered.stream()
                .sorted(Comparator.comparing(time -> time / SECOND % 2))
                .toList();

        Map.of("newest first", reversed, "grouped by something", twoKeys, "too few", ordered.subList(0, 7))
                .forEach((why, sample) -> {
                    LagReport report = LagReport.of(TEN_SECONDS, sample);
                    assertThat(report.hasAdvice()).isFalse();
                    assertThat(report.toString()).contains(why).doesNotContain("maxLag = ");
                    assertThatThrownBy(() -> report.suggestedLag(1)).hasMessageContaining(why);
                });
        assertThatThrownBy(LagReport.of(TEN_SECONDS, reversed)::lateShare).hasMessageContaining("newest first");
        assertThat(LagReport.of(TEN_SECONDS, ordered.subList(0, 7)).lateShare()).isZero();
    }

    @Test
    void aShareIsNotClaimedWhereMoreRecordsAreBeyondAnyLag() {
        List<Long> sample = Samples.known(1000);
        sample.addAll(500, List.of(5000L, 6000L));

        assertThat(LagReport.of(TEN_SECONDS, sample).toString())
                .contains("To keep 99% ", "To keep all but 2")
                .doesNotContain("To keep 99.9%");
    }

    @Test
    void disorderInSparseDataIsSeen() {
        List<Long> inOrder =
                LongStream.range(0, 1000).mapToObj(hour -> START + hour * HOUR).toList();
        List<Long> swapped = new ArrayList<>(inOrder);
        Collections.swap(swapped, 502, 504);

        assertThat(LagReport.of(TEN_SECONDS, inOrder).suggestedLag(1)).isZero();
        assertThat(LagReport.of(TEN_SECONDS, swapped).suggestedLag(1)).hasHours(2);
    }

    @Test
    void partitionsHaveWatermarksOfTheirOwn() {
        List<Long> sample = LongStream.range(0, 1000)
                .mapToObj(i -> START + i + i % 2 * 300 * SECOND)
                .toList();

        assertThat(LagReport.of(TEN_SECONDS, sample).outOfOrderRecords()).isEqualTo(499);
        assertThat(LagReport.of(TEN_SECONDS, sample, time -> time % 2).outOfOrderRecords())
                .isZero();
        assertThat(LagReport.of(TEN_SECONDS, sample.parallelStream(), time -> time % 2)
                        .outOfOrderRecords())
                .isZero();
    }

    @Test
    void keysGivenAsPartitionsAreRefused() {
        assertThatThrownBy(() -> LagReport.of(TEN_SECONDS, Stream.iterate(START, time -> time + 1), time -> time))
                .hasMessageContaining("more than 4096 partitions");
    }

    @Test
    void invalidRecordsAreCountedAndTheFirstFewExplained() {
        List<Long> sample = Arrays.asList(START, null, START / 1000, START, null, null, null, null);

        LagReport report = LagReport.of(TEN_SECONDS, sample, time -> time % 2);

        assertThat(report.invalidRecords()).isEqualTo(6);
        assertThat(report.firstInvalid()).containsOnlyKeys(2L, 3L, 5L, 6L, 7L);
        assertThat(report.firstInvalid().get(3L)).contains("2021-01-01 as SECONDS");
    }

    @Test
    void aPercentageGivenAsAShareIsRefused() {
        assertThatThrownBy(() -> LagReport.of(TEN_SECONDS, List.of(START)).suggestedLag(99))
                .hasMessageContaining("from 0 to 1");
    }
}
