package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static dev.tidemark.it.testing.Windows.counted;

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
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.junit.jupiter.api.io.TempDir;

/** Windows of a second after a source that the test scripts, with or without {@code CheckpointedWatermarks}. */
abstract class RestorableJobs {
    private static final Map<UUID, AtomicLong> CHECKPOINTS = new ConcurrentHashMap<>();

    enum Placement {
        NONE,
        BEFORE_SHUFFLE,
        AFTER_SHUFFLE
    }

    @TempDir
    Path folder;

    final AtomicLong checkpoints = new AtomicLong();
    List<Script> subtasks = List.of();

    void newSubtasks(int parallelism) {
        subtasks =
                Stream.generate(() -> new Script().endless()).limit(parallelism).toList();
    }

    RunningJob start(Placement placement, String... settings) throws Exception {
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

    static void send(Script subtask, long second) {
        subtask.run(output -> output.collect(Tick.at(START + 1000 * second), START + 1000 * second));
    }

    static void advance(Script subtask, long second) {
        subtask.run(output -> output.emitWatermark(new Watermark(START + 1000 * second)));
    }

    void closeTheFirstWindow(RunningJob job) throws Exception {
        send(subtasks.get(0), 0);
        send(subtasks.get(0), 20);
        advance(subtasks.get(0), 10);
        subtasks.stream().skip(1).limit(1).forEach(idle -> idle.run(WatermarkOutput::markIdle));
        subtasks.stream().skip(2).forEach(ahead -> advance(ahead, 15));
        job.await("the first window", lines -> counted(lines) == 1);
    }

    /** These are the first things that the source does after the restore. */
    void sendALateRecordAndOneInTime() {
        send(subtasks.get(0), 0);
        send(subtasks.get(0), 12);
        subtasks.forEach(subtask -> advance(subtask, 30));
    }
}
