package dev.tidemark.promises;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.promises.Fleet.Clocks;
import dev.tidemark.promises.Fleet.Feed;
import dev.tidemark.promises.Fleet.Losses;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What wrong clocks cost the right records. */
class FleetsTest {
    private static final int SEEDS = 100;

    @ParameterizedTest
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    @CsvSource({"LIVE, 0.03", "CATCHING_UP, 0.021", "DELAYED, 1.8", "AHEAD, 0.7"})
    void theMeanLossIsUnderThisPercentageWhereFlinkLosesMost(Feed feed, double percent) {
        List<Losses> fleets = IntStream.range(0, SEEDS)
                .parallel()
                .boxed()
                .flatMap(seed -> Stream.of(Clocks.values()).map(clocks -> new Fleet(seed, feed, clocks).run()))
                .toList();
        double ours =
                100 * fleets.stream().mapToDouble(Losses::tidemark).average().orElseThrow();
        double flinks =
                100 * fleets.stream().mapToDouble(Losses::flink).average().orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "%d of %d %s fleets lose any; the mean is %.3f%%, and %.0f%% in Flink%n",
                fleets.stream().filter(each -> each.tidemark() > 0).count(),
                fleets.size(),
                feed,
                ours,
                flinks);

        assertThat(flinks).isGreaterThan(80);
        assertThat(ours).isLessThanOrEqualTo(percent);
        assertThat(fleets).allMatch(each -> each.onlyByTidemark() == 0);
    }
}
