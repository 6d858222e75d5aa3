package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static dev.tidemark.it.testing.Windows.counted;
import static dev.tidemark.it.testing.Windows.late;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.CheckpointedWatermarks;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.FailOnCheckpoint;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.ScriptedSource;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.Windows;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Before each restore, the first subtask's watermark is at second 10, the second is idle with none, and any others are
 * at second 15. So the window of second 0 has closed, and that of second 12 has not.
 */
class CheckpointedWatermarksIT {
    private static final Map<UUID, AtomicLong> CHECKPOINTS = new ConcurrentHashMap<>();

    private enum Placement {
        NONE,
        BEFORE_SHUFFLE,
        AFTER_SHUFFLE
    }

    @TempDir
    Path folder;

    private final AtomicLong checkpoints = new AtomicLong();
    private List<Script> subtasks = List.of();

    private void newSubtasks(int parallelism) {
        subtasks =
                Stream.generate(() -> new Script().endless()).limit(parallelism).toList();
    }

    private RunningJob start(Placement placement, String... settings) throws Exception {
        UUID id = UUID.randomUUID();
        CHECKPOINTS.put(id, checkpoints);
        DataStream<Tick> timed = Flink.env(subtasks.size(), settings)
                .fromSource(
                        new ScriptedSource(subtasks.stream().map(Script::id).toArray(UUID[]::new)),
                        WatermarkStrategy.noWatermarks(),
                        "script")
                .uid("script")
                .process(new FailOnCheckpoint<>(() -> CHECKPOINTS.get(id).incrementAndGet() < 0));
        return new RunningJob(Windows.accountByKey(
                switch (placement) {
                    case NONE -> timed.keyBy(Tick::payload);
                    case BEFORE_SHUFFLE -> beforeShuffle(timed).keyBy(Tick::payload);
                    case AFTER_SHUFFLE -> afterShuffle(timed);
                }));
    }

    private static DataStream<Tick> beforeShuffle(DataStream<Tick> timed) {
        DataStream<Tick> restorable = CheckpointedWatermarks.of(timed).uid("watermarks");
        return restorable;
    }

    private static KeyedStream<Tick, String> afterShuffle(DataStream<Tick> timed) {
        KeyedStream<Tick, String> keyed = CheckpointedWatermarks.of(timed.keyBy(Tick::payload), "watermarks");
        return keyed;
    }

    private static void send(Script subtask, long second) {
        subtask.run(output -> output.collect(Tick.at(START + 1000 * second), START + 1000 * second));
    }

    private static void advance(Script subtask, long second) {
        subtask.run(output -> output.emitWatermark(new Watermark(START + 1000 * second)));
    }

    private void closeTheFirstWindow(RunningJob job) throws Exception {
        send(subtasks.get(0), 0);
        send(subtasks.get(0), 20);
        advance(subtasks.get(0), 10);
        subtasks.stream().skip(1).limit(1).forEach(idle -> idle.run(WatermarkOutput::markIdle));
        subtasks.stream().skip(2).forEach(ahead -> advance(ahead, 15));
        job.await("the first window", lines -> counted(lines) == 1);
    }

    /** These are the first things that the source does after the restore. */
    private void sendALateRecordAndOneInTime() {
        send(subtasks.get(0), 0);
        send(subtasks.get(0), 12);
        subtasks.forEach(subtask -> advance(subtask, 30));
    }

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

    /** It was taken as in the test above, on Flink 1.20. It must never be replaced. */
    @Test
    void aSavepointOfRelease030Opens() throws Exception {
        assertRestores(
                Path.of("src/test/resources/savepoints/0.3.0").toAbsolutePath().toString(),
                Placement.BEFORE_SHUFFLE,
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

    /** Returns a savepoint from after a time that is so many seconds ahead, and so many late records. */
    private String savepointAfter(Placement placement, long wrongSecond, int lateRecords) throws Exception {
        newSubtasks(1);
        try (RunningJob job = start(placement)) {
            closeTheFirstWindow(job);
            IntStream.range(0, 100).forEach(i -> send(subtasks.get(0), 20));
            advance(subtasks.get(0), wrongSecond);
            IntStream.range(0, lateRecords).forEach(i -> send(subtasks.get(0), wrongSecond > 20 ? 21 : 0));
            job.await(
                    "the late records",
                    lines -> late(lines) == lateRecords && counted(lines) > (wrongSecond > 20 ? 1 : 0));
            return job.stopWithSavepoint(folder);
        }
    }

    /** The first is in the year 2100, and the second an hour ahead in a backfill. */
    @ParameterizedTest
    @CsvSource({
        "BEFORE_SHUFFLE, 2392812000, 0",
        "AFTER_SHUFFLE, 2392812000, 20",
        "BEFORE_SHUFFLE, 3600, 20",
        "AFTER_SHUFFLE, 3600, 500"
    })
    void aRestoreCuresARuinedWatermarkAndBringsBackTheOneBeforeIt(
            Placement placement, long wrongSecond, int lateRecords) throws Exception {
        String savepoint = savepointAfter(placement, wrongSecond, lateRecords);

        newSubtasks(1);
        sendALateRecordAndOneInTime();
        try (RunningJob job = start(placement, "execution.state-recovery.path", savepoint)) {
            job.await("both records", lines -> counted(lines) + late(lines) == 2);
            assertThat(late(job.lines())).isOne();
        }
    }

    @Test
    void aBurstOfLateRecordsDoesNotCostARightWatermark() throws Exception {
        String savepoint = savepointAfter(Placement.BEFORE_SHUFFLE, 11, 500);

        newSubtasks(1);
        sendALateRecordAndOneInTime();
        try (RunningJob job = start(Placement.BEFORE_SHUFFLE, "execution.state-recovery.path", savepoint)) {
            job.await("every record", lines -> counted(lines) + late(lines) == 103);
            assertThat(late(job.lines())).isOne();
        }
    }
}
