package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static dev.tidemark.it.testing.Times.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.Triage;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Times_PlainEventTime;
import dev.tidemark.it.testing.Windows;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A job with a lambda is stopped, and the first record after its savepoint is two hours ahead. */
@Tag("cluster")
class RestoreIT {
    private static final String TOPIC = "restored";

    private final KafkaBroker kafka = KafkaBroker.shared();

    private DataStream<String> withLambda(StreamExecutionEnvironment env) {
        WatermarkStrategy<String> lambda = WatermarkStrategy.<String>forBoundedOutOfOrderness(Duration.ofSeconds(1))
                .withTimestampAssigner((message, stamp) -> Long.parseLong(message));
        return env.fromSource(kafka.source(TOPIC).build(), lambda, "times").uid("times");
    }

    private static RunningJob run(DataStream<String> timed) throws Exception {
        return new RunningJob(Windows.accountFor(timed.map(message -> {
            Thread.sleep(5);
            return message;
        })));
    }

    @Test
    void triageTakesOverTheLambdasSavepointAndLosesNothing(@TempDir Path folder) throws Exception {
        kafka.createTopic(TOPIC, List.of(seconds(0, 100)));
        String savepoint;
        try (RunningJob before = run(withLambda(Flink.env(1)))) {
            before.await("the first windows", lines -> Windows.counted(lines) == 98);
            savepoint = before.stopWithSavepoint(folder);
        }
        kafka.send(TOPIC, 0, seconds(100, 101));
        kafka.send(TOPIC, 0, List.of(Long.toString(START + 2 * HOUR)));
        kafka.send(TOPIC, 0, seconds(101, 700));

        try (RunningJob lambda = run(withLambda(Flink.env(1, "execution.state-recovery.path", savepoint)))) {
            lambda.await("most records to be late", lines -> Windows.late(lines) > 300);
        }
        StreamExecutionEnvironment env = Flink.env(1, "execution.state-recovery.path", savepoint);
        Triage<String> triage = Triage.fromSource(
                        env, kafka.source(TOPIC).build(), Times_PlainEventTime.strategy(), "times")
                .uid("times");
        try (RunningJob ours = run(triage.valid())) {
            // Two windows are restored and two stay open. A source that had lost its offsets would give 698.
            ours.await("the other windows", lines -> Windows.counted(lines) + Windows.late(lines) >= 600);
            // Stopping lets all that the source has emitted reach the sink.
            ours.stopWithSavepoint(folder);
            assertThat(Windows.counted(ours.lines())).isEqualTo(600);
            assertThat(Windows.late(ours.lines())).isZero();
        }
    }
}
