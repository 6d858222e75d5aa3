package dev.tidemark.replay;

import static dev.tidemark.replay.Samples.HOUR;
import static dev.tidemark.replay.Samples.SECOND;
import static dev.tidemark.replay.Samples.START;
import static dev.tidemark.replay.Samples.TEN_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Split;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The suggested lag must keep every record when the sample runs through the real strategy. */
class AdviceHoldsTest {
    private static final int SEEDS = Integer.getInteger("advice.seeds", 300);

    private static long oneOf(SplittableRandom random, long... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static List<Long> sample(SplittableRandom random) {
        long spacing = oneOf(random, 10, 200, 20 * SECOND, HOUR);
        long disorder = oneOf(random, 1, 3 * SECOND, 200 * SECOND);
        long wrongBy = oneOf(random, 0, 15 * SECOND, 240 * SECOND, 8 * HOUR);
        int wrongOneIn = (int) oneOf(random, 5, 200);
        List<Long> sample = new ArrayList<>();
        long time = START;
        for (int i = 0; i < 3000; i++) {
            time += random.nextLong(random.nextInt(100) == 0 ? 3 * HOUR : spacing);
            long delay = random.nextInt(3) == 0 ? random.nextLong(disorder) : 0;
            sample.add(time - delay + (random.nextInt(wrongOneIn) == 0 ? wrongBy : 0));
        }
        return sample;
    }

    @Test
    void onRandomSamplesAtAnyBusyPace() {
        int keptOutAnOutlier = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<Long> sample = sample(random);
            EventTimeStrategy<Long> strategy = TEN_SECONDS
                    .withOnLate(OnLate.IGNORE)
                    .withWatermarks(seed % 4 == 0 ? Watermarks.PUNCTUATED : Watermarks.PERIODIC);

            LagReport report = LagReport.of(strategy, sample);
            if (!report.hasAdvice()) {
                continue;
            }
            Duration advice = report.suggestedLag(1);

            Split split = Split.of(strategy.withMaxLag(advice));
            long pause = oneOf(random, 1, 5);
            sample.forEach(time -> split.send(time).pass(pause));
            assertThat(split.late()).as("seed %d, %s", seed, advice).isEmpty();
            keptOutAnOutlier += split.metric("numOutliers") > 0 ? 1 : 0;
        }
        assertThat(keptOutAnOutlier).isGreaterThan(SEEDS / 20);
    }

    private enum Shape {
        AS_ARRIVED,
        SORTED,
        REVERSED,
        GROUPED_BY_KEY,
        RUNS_OF_WRONG_TIMES,
        RUNS_THAT_STAMPS_EXPOSE
    }

    private record Stored(long time, long stamp, int key) {}

    private static List<Stored> dump(Shape shape, SplittableRandom random) {
        long spacing = oneOf(random, 100, SECOND, 60 * SECOND);
        long disorder = oneOf(random, 1, 3 * spacing, 20 * spacing);
        int keys = (int) oneOf(random, 2, 5, 100);
        long run = oneOf(random, 5, 50, shape == Shape.RUNS_THAT_STAMPS_EXPOSE ? 100 : 300);
        boolean hasRuns = shape == Shape.RUNS_OF_WRONG_TIMES || shape == Shape.RUNS_THAT_STAMPS_EXPOSE;
        List<Stored> dump = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            long time = START + i * spacing - random.nextLong(disorder);
            boolean isWrong = hasRuns && i % 1000 >= 500 && i % 1000 < 500 + run;
            dump.add(new Stored(
                    time + (isWrong ? 80 * HOUR : 0),
                    shape == Shape.RUNS_THAT_STAMPS_EXPOSE ? time : Long.MIN_VALUE,
                    random.nextInt(keys)));
        }
        Comparator<Stored> byTime = Comparator.comparingLong(Stored::time);
        switch (shape) {
            case SORTED -> dump.sort(byTime);
            case REVERSED -> dump.sort(byTime.reversed());
            case GROUPED_BY_KEY -> dump.sort(Comparator.comparingInt(Stored::key));
            default -> {}
        }
        return dump;
    }

    @ParameterizedTest
    @EnumSource
    void onRandomDumpsItIsWithheldOrHolds(Shape shape) {
        EventTimeStrategy<Long> strategy = TEN_SECONDS.withOnLate(OnLate.IGNORE);
        for (int seed = 0; seed < SEEDS / 5; seed++) {
            List<Stored> dump = dump(shape, new SplittableRandom(seed));
            LagReport report = LagReport.of(
                    EventTimeStrategy.of(Stored::time), Sample.of(dump).withSourceTimestamps(Stored::stamp));

            if (shape != Shape.RUNS_OF_WRONG_TIMES) {
                assertThat(report.hasAdvice())
                        .as("seed %d", seed)
                        .isEqualTo(shape != Shape.REVERSED && shape != Shape.GROUPED_BY_KEY);
            }
            if (report.hasAdvice()) {
                Split split = Split.of(strategy.withMaxLag(report.suggestedLag(1)));
                dump.forEach(
                        record -> split.sendStamped(record.time, record.stamp).pass(10));
                assertThat(split.late())
                        .as("seed %d, %s", seed, report.suggestedLag(1))
                        .isEmpty();
            }
            if (shape == Shape.RUNS_THAT_STAMPS_EXPOSE) {
                assertThat(report.suggestedLag(1)).as("seed %d", seed).isLessThan(Duration.ofHours(1));
            }
        }
    }
}
