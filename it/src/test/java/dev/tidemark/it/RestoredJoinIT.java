package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.CheckpointedWatermarks;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.ScriptedSource;
import dev.tidemark.it.testing.Tick;
import java.time.Duration;
import java.util.UUID;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;

/** An interval join shuffles again after the keyed form, so it must hear from every subtask before a late record. */
class RestoredJoinIT extends RestorableJobs {
    /** The flush interval holds the other subtasks' watermarks back, as a slow start would. A full buffer goes at once. */
    private RunningJob join(String... settings) throws Exception {
        DataStream<Tick> timed = Flink.env(subtasks.size(), settings)
                .setBufferTimeout(700)
                .fromSource(
                        new ScriptedSource(subtasks.stream().map(Script::id).toArray(UUID[]::new)),
                        WatermarkStrategy.noWatermarks(),
                        "script")
                .uid("script");
        KeyedStream<Tick, String> keyed = CheckpointedWatermarks.of(timed.keyBy(Tick::payload), "watermarks");
        return new RunningJob(keyed.intervalJoin(keyed)
                .between(Duration.ZERO, Duration.ZERO)
                .process(new SecondOfPair())
                .uid("join"));
    }

    @Test
    void lateRecordsAreStillLateAfterARestore() throws Exception {
        newSubtasks(2);
        subtasks.forEach(subtask -> advance(subtask, 10));
        subtasks.forEach(subtask -> send(subtask, 20));
        String savepoint;
        try (RunningJob job = join()) {
            job.await("four pairs", lines -> lines.size() == 4);
            savepoint = job.stopWithSavepoint(folder);
        }

        newSubtasks(2);
        for (int millis = 0; millis < 9000; millis++) {
            long time = START + millis;
            subtasks.get(0).run(output -> output.collect(Tick.at(time), time));
        }
        send(subtasks.get(0), 30);
        try (RunningJob job = join("execution.state-recovery.path", savepoint)) {
            job.await("the pair that is in time", lines -> lines.contains("30"));

            assertThat(job.lines().stream().distinct()).containsExactly("30");
        }
    }

    private static final class SecondOfPair extends ProcessJoinFunction<Tick, Tick, String> {
        private static final long serialVersionUID = 1L;

        @Override
        public void processElement(Tick left, Tick right, Context context, Collector<String> out) {
            out.collect(Long.toString((left.time() - START) / 1000));
        }
    }
}
