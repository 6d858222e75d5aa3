package dev.tidemark.benchmark;

import dev.tidemark.replay.LagReport;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** The lag report on generated records. Making them is part of the time. */
public class ReportBenchmark {
    static final int RECORDS = 100_000_000;

    private static final int OUTLIER_EVERY = 10_000;

    /** A thousand records a second, most a little out of order and a few up to 30 s, with outliers 8 h ahead. */
    @Benchmark
    public LagReport report() {
        SplittableRandom random = new SplittableRandom(1);
        long start = Inputs.LONG_AGO.toEpochMilli();
        Stream<Events.Millis> records = IntStream.range(0, RECORDS)
                .mapToObj(i -> new Events.Millis(start
                        + i
                        + (i % OUTLIER_EVERY == OUTLIER_EVERY - 1
                                ? 8 * 3_600_000
                                : -(random.nextInt(30_000) >> random.nextInt(12)))));

        LagReport report = LagReport.of(Events_MillisEventTime.strategy(), records);

        // The last outlier has no record after it to show it up, and the first record may look like one.
        if (Math.abs(report.outliers() - RECORDS / OUTLIER_EVERY) > 1
                || !report.suggestedLag(1).equals(Duration.ofSeconds(30))) {
            throw new IllegalStateException(report.toString());
        }
        return report;
    }
}
