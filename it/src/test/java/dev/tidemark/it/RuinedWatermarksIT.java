package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static dev.tidemark.it.testing.Windows.counted;
import static dev.tidemark.it.testing.Windows.late;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A restore tells a watermark that a wrong time has ruined from one that merely has late records behind it. */
@Tag("once")
class RuinedWatermarksIT extends RestorableJobs {
    private static final long NOW = (System.currentTimeMillis() - START) / 1000;

    private Script source() {
        return subtasks.get(0);
    }

    /** A hundred records to each watermark, which is a second behind them. */
    private void sendInOrder(long... seconds) {
        for (long second : seconds) {
            IntStream.range(0, 100).forEach(i -> send(source(), second));
            advance(source(), second - 1);
        }
    }

    /** Plays what the source has been told so far. The last {@code late} records show when that is done. */
    private String savepointOf(Placement placement, long late, String... settings) throws Exception {
        try (RunningJob job = start(placement, settings)) {
            job.await(late + " late records", lines -> late(lines) == late);
            return job.stopWithSavepoint(folder);
        }
    }

    /** The restored watermark must make a record of the first second late, and not one of the second. */
    private void assertRestoresBetween(String savepoint, Placement placement, long lateSecond, long onTimeSecond)
            throws Exception {
        newSubtasks(subtasks.size());
        send(source(), lateSecond);
        IntStream.range(0, 1000).forEach(i -> send(source(), onTimeSecond));
        subtasks.forEach(subtask -> advance(subtask, onTimeSecond + 1));
        try (RunningJob job = start(placement, "execution.state-recovery.path", savepoint)) {
            job.await("the last record", lines -> counted(lines) + late(lines) >= 1000);
            assertThat(late(job.lines())).isOne();
        }
    }

    /** The first is in the year 2100, and the others an hour ahead in a backfill. */
    @ParameterizedTest
    @CsvSource({
        "BEFORE_SHUFFLE, 2392812000, 1",
        "AFTER_SHUFFLE, 2392812000, 20",
        "BEFORE_SHUFFLE, 3600, 16",
        "BEFORE_SHUFFLE, 3600, 5",
        "AFTER_SHUFFLE, 3600, 500"
    })
    void aRuinedWatermarkGivesWayToTheOneBeforeIt(Placement placement, long wrongSecond, int late) throws Exception {
        newSubtasks(1);
        sendInOrder(10, 20);
        advance(source(), wrongSecond);
        IntStream.range(0, late).forEach(i -> send(source(), 21));

        assertRestoresBetween(savepointOf(placement, late), placement, 18, 22);
    }

    @Test
    void aKeyThatIsAloneOnItsSubtaskAndLateCostsNoWatermark() throws Exception {
        String lonely = Stream.iterate("a", key -> key + "a")
                .filter(key -> subtaskOf(key) != subtaskOf(""))
                .findFirst()
                .orElseThrow();
        newSubtasks(2);
        subtasks.get(1).run(WatermarkOutput::markIdle);
        sendInOrder(10, 20);
        source().pause(500);
        IntStream.range(0, 5).forEach(i -> source().run(output -> output.collect(new Tick(START, lonely), START)));
        sendInOrder(LongStream.rangeClosed(21, 120).toArray());
        send(source(), 0);

        assertRestoresBetween(savepointOf(Placement.AFTER_SHUFFLE, 6), Placement.AFTER_SHUFFLE, 118, 121);
    }

    private static int subtaskOf(String key) {
        return KeyGroupRangeAssignment.assignKeyToParallelOperator(key, 128, 2);
    }

    @Test
    void lateRecordsBetweenTwoRestoresCostNoWatermark() throws Exception {
        newSubtasks(1);
        sendInOrder(10, 20);
        send(source(), 0);
        String first = savepointOf(Placement.BEFORE_SHUFFLE, 1);
        newSubtasks(1);
        IntStream.range(0, 5).forEach(i -> send(source(), 15));
        String second = savepointOf(Placement.BEFORE_SHUFFLE, 5, "execution.state-recovery.path", first);

        assertRestoresBetween(second, Placement.BEFORE_SHUFFLE, 18, 21);
    }

    /** The stream has a record a minute, and the upload one a second up to the watermark. */
    @Test
    void anUploadOfOldRecordsCostsNoWatermark() throws Exception {
        newSubtasks(1);
        for (long second = 60; second <= 7200; second += 60) {
            send(source(), second);
            advance(source(), second - 1);
        }
        LongStream.range(6000, 7199).forEach(second -> send(source(), second));

        assertRestoresBetween(savepointOf(Placement.BEFORE_SHUFFLE, 1199), Placement.BEFORE_SHUFFLE, 7198, 7201);
    }

    @Test
    void norDoesOneOfThePauseThatHasJustEndedInALiveStream() throws Exception {
        newSubtasks(1);
        sendInOrder(10);
        source().pause(3000);
        sendInOrder(13);
        IntStream.range(0, 50).forEach(i -> send(source(), 10));

        assertRestoresBetween(savepointOf(Placement.BEFORE_SHUFFLE, 50), Placement.BEFORE_SHUFFLE, 11, 14);
    }

    @Test
    void aFeedThatIsHoursAheadOfTheClockKeepsItsWatermark() throws Exception {
        long ahead = NOW + 8 * 3600;
        newSubtasks(1);
        sendInOrder(ahead, ahead + 10);
        send(source(), ahead - 10);

        assertRestoresBetween(
                savepointOf(Placement.BEFORE_SHUFFLE, 1), Placement.BEFORE_SHUFFLE, ahead + 8, ahead + 11);
    }
}
