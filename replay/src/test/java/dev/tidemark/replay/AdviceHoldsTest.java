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
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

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

            Duration advice = LagReport.of(strategy, sample).suggestedLag(1);

            Split split = Split.of(strategy.withMaxLag(advice));
            long pause = oneOf(random, 1, 5);
            sample.forEach(time -> split.send(time).pass(pause));
            assertThat(split.late()).as("seed %d, %s", seed, advice).isEmpty();
            keptOutAnOutlier += split.metric("numOutliers") > 0 ? 1 : 0;
        }
        assertThat(keptOutAnOutlier).isGreaterThan(SEEDS / 20);
    }
}
