package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Comparison;
import dev.tidemark.it.testing.Progress;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Running jobs in which a watermark that is only delayed changes the results. */
class RightTimesIT {
    private static List<String> messages(long from, int count) {
        return LongStream.range(0, count).mapToObj(i -> "" + (from + i)).toList();
    }

    /** A subtask that wakes with a low watermark is ignored, so the other would pass it and make its records late. */
    @Tag("cluster")
    @Test
    void twoIdleSubtasksOnKafkaWakeAfterARealGap() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        String topic = UUID.randomUUID().toString();
        kafka.createTopic(topic, List.of(messages(START, 200), messages(START + 1000, 200)));
        Duration lag = Duration.ofSeconds(2);
        Duration idleness = Duration.ofSeconds(5);
        Comparison comparison = new Comparison();
        StreamExecutionEnvironment env = Comparison.env(2);
        WatermarkStrategy<String> ours =
                EventTimeStrategy.<String>of(Long::parseLong).withMaxLag(lag).withIdleness(idleness);
        WatermarkStrategy<String> flinks = WatermarkStrategy.<String>forBoundedOutOfOrderness(lag)
                .withTimestampAssigner((message, stamp) -> Long.parseLong(message))
                .withIdleness(idleness);
        comparison.tidemark.watch(env.fromSource(kafka.source(topic).build(), ours, "Tidemark"));

        long afterGap = START + HOUR / 6;
        try (RunningJob job = new RunningJob(
                comparison.flink.watch(env.fromSource(kafka.source(topic).build(), flinks, "Flink")))) {
            job.await("idleness", lines -> comparison.both().stream().allMatch(Progress::isIdle));
            kafka.send(topic, 0, messages(afterGap, 200));
            job.await("Flink's subtask to wake", lines -> comparison.flink.watermark() > START + HOUR / 12);
            for (int batch = 1; batch < 10; batch++) {
                kafka.send(topic, 1, messages(afterGap + 60_000 + batch * 200L, 200));
                Thread.sleep(300);
                kafka.send(topic, 0, messages(afterGap + batch * 200L, 200));
            }
            job.await("all records", lines -> comparison.bothHaveRead(400 + 2000 + 1800));
        }

        assertThat(comparison.both()).extracting(Progress::late).containsOnly(0L);
    }

    /** A source that is idle when it ends has no final watermark, so only what was emitted before fires windows. */
    @Test
    void aShortSplitAndThenIdlenessAndTheEnd() throws Exception {
        for (WatermarkStrategy<Tick> strategy : List.of(Tick.FLINKS, TickEventTime.strategy())) {
            Script script = new Script();
            for (int second = 0; second <= 10; second++) {
                script.send("short", START + second * 1000L).pause(40);
            }
            script.awaitTick().close("short").pause(2000);

            assertThat(Flink.collect(script.stream(Comparison.env(1), strategy.withIdleness(Duration.ofSeconds(1)))
                            .windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                            .aggregate(new Count<>())))
                    .hasSizeGreaterThanOrEqualTo(9);
        }
    }

    @Test
    void aFastSparseBackfillHoldsNoMoreThanATicksRecordsAboveTheWatermark() throws Exception {
        int batch = 2000;
        Comparison comparison = new Comparison().run("sparse backfill", (script, progress) -> {
            for (int i = 0; i < 8 * batch; i++) {
                script.send("only", START + i * 3000L);
                if (i % batch == batch - 1) {
                    script.awaitTick();
                }
            }
        });

        assertThat(comparison.both())
                .allSatisfy(
                        progress -> assertThat(progress.mostAboveWatermark()).isLessThanOrEqualTo(batch + 1));
    }

    @Test
    void aTestOfLateDataFindsItsLateRecord() throws Exception {
        Comparison comparison = new Comparison().run("late data", (script, progress) -> {
            for (long second : new long[] {1, 2, 15, 3, 16, 30}) {
                script.send("only", second * 1000).pause(300).awaitTick();
            }
        });

        assertThat(comparison.both()).extracting(Progress::late).containsOnly(1L);
    }

    /** Only the records around the wrong one come at their real pace. */
    @Test
    void aSlowDelayedFeedSurvivesOneWrongTime() throws Exception {
        long start = System.currentTimeMillis() - 3 * HOUR;
        Comparison comparison = new Comparison().run("delayed feed", (script, progress) -> {
            for (int i = 1; i <= 43; i++) {
                script.send("only", start + i * 2000L + (i == 25 ? 2 * HOUR : 0));
                script.pause(i >= 23 && i <= 26 ? 2000 : 0);
            }
        });

        assertThat(comparison.flink.late()).isEqualTo(18);
        assertThat(comparison.tidemark.late()).isZero();
    }
}
