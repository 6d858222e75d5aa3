package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.it.testing.Comparison;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import dev.tidemark.replay.LagReport;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The report on the very records that a job has read live. */
@Tag("once")
class LagReportBesideAJobIT {
    @ParameterizedTest
    @CsvSource({"40, 300, 30000", "400, 25, 8000"})
    void itNeverCountsFewerThanTheJobFindsLate(int records, long pause, long longestDelay) throws Exception {
        List<List<Tick>> read = new CopyOnWriteArrayList<>();
        Comparison jobs = new Comparison().run("Live disorder", (script, progress) -> {
            List<Tick> sample = new CopyOnWriteArrayList<>();
            read.add(sample);
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < records; i++) {
                script.send(
                                "only",
                                () -> {
                                    long time = System.currentTimeMillis() - random.nextLong(longestDelay);
                                    sample.add(Tick.at(time));
                                    return time;
                                },
                                TimestampAssigner.NO_TIMESTAMP)
                        .pause(pause);
            }
        });
        EventTimeStrategy<Tick> strategy = TickEventTime.strategy();

        assertThat(jobs.tidemark.late())
                .isPositive()
                .isLessThanOrEqualTo(LagReport.of(strategy, read.get(0)).lateRecords());
        assertThat(jobs.flink.late())
                .isGreaterThan(records / 2)
                .isLessThanOrEqualTo(LagReport.of(strategy, read.get(1)).lateRecords());
    }
}
