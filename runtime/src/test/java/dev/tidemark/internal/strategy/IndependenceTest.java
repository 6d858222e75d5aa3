package dev.tidemark.internal.strategy;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static dev.tidemark.testing.Times.oneWord;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.generator.SplitObserver;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.ManualClock;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What must have no say in a split's watermarks: the observer, the other splits, and other strategies. */
class IndependenceTest {
    private static final int SEEDS = 300;

    @RegisterExtension
    final Log log = new Log();

    private static WatermarkStrategy<Long> unobserved(EventTimeStrategy<Long> strategy, ManualClock clock) {
        Settings<Long> settings = GuardedStrategy.from(
                        StrategyAccess.to(strategy).withClock(clock))
                .settings();
        return new GuardedStrategy<>(settings) {
            private static final long serialVersionUID = 1L;

            @Override
            public WatermarkGenerator<Long> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
                return SubtaskState.of(context.getMetricGroup())
                        .forStrategy(settings)
                        .createGenerator(settings, context, new SplitObserver<Long>() {});
            }
        };
    }

    private static EventTimeStrategy<Long> randomStrategy(SplittableRandom random, boolean mayAdvance) {
        long lag = random.nextInt(3) * 5L * SECOND;
        EventTimeStrategy<Long> strategy = random.nextBoolean() ? lagging(lag) : oneWord(lag);
        strategy = random.nextBoolean() ? strategy.withIdleness(Duration.ofSeconds(3)) : strategy;
        strategy = mayAdvance && random.nextBoolean() ? strategy.withAdvanceWhenQuiet(Duration.ofSeconds(4)) : strategy;
        return switch (random.nextInt(8)) {
            case 0 -> strategy.withWatermarks(Watermarks.PUNCTUATED);
            case 1 -> strategy.withMarkers(time -> time % 3 == 0);
            case 2 -> strategy.withoutOutlierGuard();
            default -> strategy;
        };
    }

    /** Returns the watermarks of each split. All but the first are {@code shift} further on. */
    private static List<List<Long>> watermarks(Subtask subtask, long seed, long shift) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Split> splits = List.of(subtask.open(), subtask.open(), subtask.open());
        long delay = random.nextInt(3) * HOUR;
        int wrongOneIn = random.nextInt(5, 500);
        for (int batch = 0; batch < 100; batch++) {
            int split = random.nextInt(splits.size());
            for (int left = random.nextInt(40); left > 0; left--) {
                long stored = subtask.clock().now() - delay + (split == 0 ? 0 : shift);
                long error = random.nextInt(wrongOneIn) == 0 ? random.nextLong() >> random.nextInt(38, 52) : 0;
                splits.get(split).sendStamped(stored + error - random.nextLong(2000), seed % 2 == 0 ? stored : NONE);
                subtask.pass(random.nextLong(30));
            }
            subtask.pass(random.nextLong(random.nextInt(10) == 0 ? 30 * SECOND : SECOND));
        }
        splits.forEach(subtask::close);
        subtask.pass(30 * SECOND);
        List<List<Long>> watermarks = new ArrayList<>();
        splits.forEach(split -> watermarks.add(split.emitted()));
        watermarks.add(subtask.main().emitted());
        return watermarks;
    }

    @Test
    void everyWatermarkIsTheSameWithAnObserverThatDoesNothing() {
        long observed = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            EventTimeStrategy<Long> strategy = randomStrategy(new SplittableRandom(seed), true);
            Subtask watched = new Subtask(strategy);
            Subtask unwatched = Subtask.onItsClock(clock -> unobserved(strategy, clock));

            assertThat(watermarks(watched, seed, 0)).as("seed %d", seed).isEqualTo(watermarks(unwatched, seed, 0));
            assertThat(unwatched.metric("numLateRecords")).isZero();
            observed += watched.metric("numLateRecords") > 0 && watched.metric("numOutliers") > 0 ? 1 : 0;
        }
        assertThat(observed).isGreaterThan(SEEDS / 2);
    }

    @Test
    void aSplitsWatermarksAreTheSameWhereverTheOtherSplitsAre() {
        for (int seed = 0; seed < SEEDS; seed++) {
            EventTimeStrategy<Long> strategy = randomStrategy(new SplittableRandom(seed), false);

            assertThat(watermarks(new Subtask(strategy), seed, 30 * SECOND).get(0))
                    .as("seed %d", seed)
                    .isEqualTo(watermarks(new Subtask(strategy), seed, -HOUR).get(0));
        }
    }

    @Test
    void aSecondStrategyOnOneContextKeepsItsOwnLagAlsoInItsWarnings() {
        Split split = Subtask.onItsClock(clock -> context -> {
                    StrategyAccess.to(lagging(SECOND)).withClock(clock).createWatermarkGenerator(context);
                    return StrategyAccess.to(lagging(HOUR)).withClock(clock).createWatermarkGenerator(context);
                })
                .open()
                .startAt(PAST)
                .send(PAST - MINUTE, PAST - HOUR - SECOND);

        assertThat(split.watermark()).isEqualTo(PAST - HOUR - 1);
        assertThat(log.lines()).singleElement().asString().contains("maxLag is 1 h");
    }
}
