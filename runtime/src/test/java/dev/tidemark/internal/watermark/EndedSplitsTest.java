package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that end while their guard is waiting, beside Flink's own strategy. */
class EndedSplitsTest {
    private TwoJobs jobs = new TwoJobs(1, lagging(0), flinks(0));

    /** A record a day, and then one after a leap, which Flink's last tick of the file sees. */
    private void readSparseFile() {
        for (int day = 0; day < 60; day++) {
            jobs.right(0, PAST + day * DAY).pass(10);
        }
        jobs.right(0, PAST + 69 * DAY).pass(Subtask.TICK);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 2 * SECOND})
    void aLeapAtTheEndCountsAfterTheSilenceThatFollows(long idleness) {
        if (idleness > 0) {
            Duration timeout = Duration.ofMillis(idleness);
            jobs = new TwoJobs(1, lagging(0).withIdleness(timeout), flinks(0).withIdleness(timeout));
        }
        readSparseFile();
        jobs.close(0).pass(21 * SECOND);

        assertThat(jobs.ours.watermark()).isEqualTo(jobs.flink.watermark()).isEqualTo(PAST + 69 * DAY - 1);
        assertThat(jobs.ours.shuffle.subtask(0).isIdle())
                .isEqualTo(jobs.flink.shuffle.subtask(0).isIdle());
    }

    @Test
    void butTimesThatFlinkNeverTickedDoNot() {
        readSparseFile();
        jobs.right(0, PAST + 71 * DAY).close(0).pass(MINUTE).right(1, PAST + 70 * DAY);

        assertThat(jobs.ours.watermark()).isEqualTo(jobs.flink.watermark());
        assertThat(jobs.ours.late).isZero();
    }

    @Test
    void norDoesALeapThatTheFilesLastRecordsRefute() {
        readSparseFile();
        jobs.right(0, PAST + 59 * DAY + 1).close(0).pass(HOUR);

        assertThat(jobs.ours.watermark()).isEqualTo(PAST + 59 * DAY);
    }
}
