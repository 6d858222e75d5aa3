package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.Comparison;
import dev.tidemark.it.testing.Progress;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary situations in which a guard could be worse than the lambda, each on a running job beside the lambda. */
class SideBySideIT {
    private static final String PAYLOAD = "x".repeat(200);
    private static final long MONTH = 30 * 24 * HOUR;

    /** It fills the network's buffers several times over. */
    private static final int BACKLOG = 20_000;

    /** More than the guard may trail by after a leap. */
    private static final int LIVE_RECORDS = 2000;

    private final Map<Progress, Long> newest = new ConcurrentHashMap<>();

    /** Sends records as fast as they are taken, and ends at the first tick after them. */
    private static void backfill(Script script, Progress progress) {
        AtomicLong sent = new AtomicLong();
        script.step(output -> {
                    for (int i = 0; i < 100; i++) {
                        output.createOutputForSplit("busy")
                                .collect(new Tick(START + 10 * sent.getAndIncrement(), PAYLOAD));
                    }
                    return sent.get() == BACKLOG;
                })
                .awaitTick();
    }

    private static void assertBothReachedItsEnd(Comparison comparison) {
        assertThat(comparison.both()).allSatisfy(progress -> {
            assertThat(progress.watermark()).isEqualTo(START + 10L * (BACKLOG - 1) - 1001);
            assertThat(progress.late()).isZero();
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBackfillUnderBackpressureHasWatermarks(boolean afterSource) throws Exception {
        Comparison comparison = afterSource ? new Comparison().afterSource() : new Comparison();

        assertBothReachedItsEnd(comparison.run("backfill", SideBySideIT::backfill));
    }

    @Test
    void alsoBesideAPartitionOfFiveRecords() throws Exception {
        assertBothReachedItsEnd(new Comparison().run("five records", (script, progress) -> {
            for (int i = 1; i <= 5; i++) {
                script.send("small", START + i * HOUR);
            }
            backfill(script.open("small", "busy"), progress);
        }));
    }

    private static WatermarkStrategy<Tick> aligned(WatermarkStrategy<Tick> strategy, Duration drift) {
        return strategy.withWatermarkAlignment(UUID.randomUUID().toString(), drift);
    }

    /** Flink never resumes a split that goes idle while it is paused (FLINK-40093). */
    @Test
    void aPartitionThatAlignmentPausesIsResumedAlthoughItCouldGoIdle() throws Exception {
        Comparison comparison = new Comparison()
                .with(strategy -> aligned(strategy.withIdleness(Duration.ofSeconds(10)), Duration.ofSeconds(10)))
                .run("idleness and alignment", (script, progress) -> {
                    script.open("ahead", "busy").send("ahead", START + 55_000);
                    for (int i = 0; i < 550; i++) {
                        script.send("busy", START + i * 100L).pause(i < 270 ? 100 : 5);
                    }
                    for (int i = 1; i <= 40; i++) {
                        script.send("ahead", START + 55_000 + i);
                    }
                });

        assertThat(comparison.both()).allSatisfy(progress -> {
            assertThat(progress.records()).isEqualTo(550 + 41);
            assertThat(progress.late()).isZero();
        });
    }

    /** The split that is further apart runs ahead, and is paused again and again. */
    @ParameterizedTest
    @CsvSource({"dense, 10", "sparse, 60000"})
    void alignmentPausesASplitAndReadsBothToTheirEnds(String name, long spacing) throws Exception {
        long end = START + 50_000 * spacing;
        Comparison comparison = new Comparison()
                .with(strategy -> aligned(strategy, Duration.ofMillis(10_000 * spacing)))
                .run("alignment, " + name, (script, progress) -> {
                    Map<String, Long> spacings = Map.of("slow", spacing, "fast", 2 * spacing);
                    Map<String, AtomicLong> next = Map.of("slow", new AtomicLong(START), "fast", new AtomicLong(START));
                    script.open("slow", "fast").step(output -> {
                        // However fast the machine is, the splits cannot end before alignment has acted.
                        script.flag().compareAndSet(false, script.isPaused("fast"));
                        if (!script.flag().get()
                                && next.get("fast").get() - next.get("slow").get() > 15_000 * spacing) {
                            return false;
                        }
                        next.forEach((split, time) -> {
                            for (int i = 0; i < 50 && time.get() < end && !script.isPaused(split); i++) {
                                Tick tick = new Tick(time.getAndAdd(spacings.get(split)), PAYLOAD);
                                output.createOutputForSplit(split).collect(tick);
                            }
                        });
                        return next.values().stream().allMatch(time -> time.get() >= end);
                    });
                });

        assertThat(comparison.both()).allSatisfy(progress -> {
            assertThat(progress.records()).isEqualTo(75_000);
            assertThat(progress.late()).isZero();
        });
    }

    /** Flink 2.3 moves to the highest split's watermark once all are idle, and drops the 500 itself. */
    @Test
    void partitionsAtDifferentTimesLoseNoMoreRecordsByGoingIdle() throws Exception {
        Comparison comparison = new Comparison()
                .with(strategy -> strategy.withIdleness(Duration.ofSeconds(5)))
                .run("idleness", (script, progress) -> {
                    script.open("ahead", "behind").sendSeconds("ahead", 3600, 3650);
                    for (int second = 0; second < 43; second++) {
                        script.send("behind", START + second * 1000L).pause(second == 0 ? 1500 : 30);
                    }
                    script.step(output -> progress.isIdle()).sendSeconds("behind", 43, 543);
                });

        assertThat(comparison.tidemark.late())
                .isEqualTo(comparison.flink.late())
                .isEqualTo(System.getProperty("expected.flink").startsWith("1.") ? 0 : 500);
    }

    /** Sends the present with an error for each record, and notes the newest time. It ends at the next tick. */
    private void sendLive(Script script, Progress progress, long stampsBehind, LongUnaryOperator error) {
        AtomicLong sent = new AtomicLong();
        script.step(output -> {
                    long now = System.currentTimeMillis();
                    long time = now + error.applyAsLong(sent.getAndIncrement());
                    output.createOutputForSplit("only")
                            .collect(Tick.at(time), stampsBehind == 0 ? NO_TIMESTAMP : now - stampsBehind);
                    newest.merge(progress, time, Math::max);
                    return sent.get() == LIVE_RECORDS;
                })
                .awaitTick();
    }

    private void assertEachFollowsItsNewestTime(Comparison comparison) {
        assertThat(comparison.both())
                .allSatisfy(progress -> assertThat(progress.watermark()).isEqualTo(newest.get(progress) - 1001));
    }

    @Test
    void liveDataAfterAnImportIsCurrentAlthoughItsStampsAreSlow() throws Exception {
        long now = System.currentTimeMillis();

        assertEachFollowsItsNewestTime(new Comparison().run("import, then live", (script, progress) -> {
            for (int i = 0; i < 200; i++) {
                long time = now - MONTH + i * 100L;
                script.send("only", () -> time, now - 60_000 + i).pause(10);
            }
            sendLive(script, progress, 3000, index -> 0);
        }));
    }

    @Test
    void batchesFromAStuckClockAfterAStartDoNotHoldTime() throws Exception {
        long stuck = System.currentTimeMillis() - MONTH;
        LongUnaryOperator stuckInBatches = index -> index % 1000 < 100 ? stuck - System.currentTimeMillis() : 0;

        assertEachFollowsItsNewestTime(new Comparison()
                .run("stuck clock", (script, progress) -> sendLive(script, progress, 0, stuckInBatches)));
    }

    /** The job ends at its first watermark, whatever that is. */
    @Test
    void aPartitionWhoseOnlyProducerIsAnHourFastDoesNotHoldTheOthers() throws Exception {
        long start = System.currentTimeMillis();
        Comparison comparison = new Comparison()
                .run(
                        "an hour fast",
                        (script, progress) -> script.open("right", "fast").step(output -> {
                            long now = System.currentTimeMillis();
                            output.createOutputForSplit("right").collect(Tick.at(now));
                            output.createOutputForSplit("fast").collect(Tick.at(now + HOUR));
                            return progress.watermark() != Long.MIN_VALUE;
                        }));

        assertThat(comparison.both()).allSatisfy(progress -> {
            assertThat(progress.watermark()).isBetween(start - 1001, System.currentTimeMillis());
            assertThat(progress.late()).isZero();
        });
    }
}
