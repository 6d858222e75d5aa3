package dev.tidemark.it;

import static dev.tidemark.it.testing.Windows.counted;
import static dev.tidemark.it.testing.Windows.late;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Before each restore, the first subtask's watermark is at second 10, the second is idle with none, and any others are
 * at second 15. So the window of second 0 has closed, and that of second 12 has not.
 */
class CheckpointedWatermarksIT extends RestorableJobs {
    /** Takes the windows that have fired before. The record of second 20 comes back with the state. */
    private static void assertOutcome(RunningJob job, Placement placement, long earlier) throws Exception {
        job.await("three more records", lines -> counted(lines) + late(lines) == earlier + 3);

        assertThat(late(job.lines())).isEqualTo(placement == Placement.NONE ? 0 : 1);
    }

    @ParameterizedTest
    @EnumSource
    void afterAFailoverOnlyThePlainJobFiresAClosedWindowAgain(Placement placement) throws Exception {
        newSubtasks(3);
        try (RunningJob job = start(
                placement,
                "execution.checkpointing.interval",
                "100 ms",
                "restart-strategy.type",
                "fixed-delay",
                "restart-strategy.fixed-delay.delay",
                "0 s")) {
            closeTheFirstWindow(job);
            long before = checkpoints.get();
            job.await("a checkpoint that began after that", lines -> checkpoints.get() > before + 2L * subtasks.size());
            Script first = subtasks.get(0);
            first.run(output -> {
                if (!first.flag().getAndSet(true)) {
                    throw new IllegalStateException("The planned failure");
                }
                // The other subtasks must not say anything before they have been restored too.
                sendALateRecordAndOneInTime();
            });

            assertOutcome(job, placement, 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"BEFORE_SHUFFLE, 3, 4", "BEFORE_SHUFFLE, 3, 1", "AFTER_SHUFFLE, 3, 4", "AFTER_SHUFFLE, 3, 1"})
    void soItIsAfterASavepointAtAnotherParallelism(Placement placement, int from, int to) throws Exception {
        newSubtasks(from);
        String savepoint;
        try (RunningJob job = start(placement)) {
            closeTheFirstWindow(job);
            savepoint = job.stopWithSavepoint(folder);
        }

        assertRestores(savepoint, placement, to);
    }

    private void assertRestores(String savepoint, Placement placement, int parallelism) throws Exception {
        newSubtasks(parallelism);
        sendALateRecordAndOneInTime();
        try (RunningJob job = start(placement, "execution.state-recovery.path", savepoint)) {
            assertOutcome(job, placement, 0);
        }
    }

    /** They were taken as in the test above, on Flink 1.20. They must never be replaced. */
    @ParameterizedTest
    @CsvSource({"0.3.0, BEFORE_SHUFFLE", "0.4.0, AFTER_SHUFFLE"})
    void aSavepointOfEachReleaseOpens(String release, Placement placement) throws Exception {
        assertRestores(
                Path.of("src/test/resources/savepoints", release)
                        .toAbsolutePath()
                        .toString(),
                placement,
                2);
    }

    @Test
    void theFinalWatermarkOfADrainedJobIsNotRestored() throws Exception {
        newSubtasks(1);
        String savepoint;
        try (RunningJob job = start(Placement.BEFORE_SHUFFLE)) {
            closeTheFirstWindow(job);
            savepoint = job.stopWithSavepoint(folder, true);
        }
        newSubtasks(1);
        send(subtasks.get(0), 21);

        sendALateRecordAndOneInTime();
        try (RunningJob job = start(Placement.BEFORE_SHUFFLE, "execution.state-recovery.path", savepoint)) {
            assertOutcome(job, Placement.BEFORE_SHUFFLE, 0);
        }
    }
}
