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

    /** A step takes a millisecond, so two live splits stay under what the next task takes. */
    private static final int RECORDS_PER_STEP = 2;

    /** What the task after the source takes in 20 s. */
    private static final long BACKLOG = 20 * Progress.RECORDS_PER_SECOND;

    /** Sends records as fast as they are taken, until the first window could fire or the backlog has ended. */
    private static void backfill(Script script, Progress progress) {
        AtomicLong sent = new AtomicLong();
        script.step(output -> {
            for (int i = 0; i < 100; i++) {
                output.createOutputForSplit("busy").collect(new Tick(START + 10 * sent.getAndIncrement(), PAYLOAD));
            }
            return progress.watermark() >= START + 1000 || sent.get() >= BACKLOG;
        });
    }

    private static void assertWindowsFireDuringTheBackfill(Comparison comparison) {
        assertThat(comparison.both()).allSatisfy(progress -> {
            assertThat(progress.watermark()).isGreaterThanOrEqualTo(START + 1000);
            assertThat(progress.records()).isLessThan(BACKLOG / 2);
            assertThat(progress.late()).isZero();
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBackfillUnderBackpressureHasWatermarks(boolean afterSource) throws Exception {
        Comparison comparison = afterSource ? new Comparison().afterSource() : new Comparison();

        assertWindowsFireDuringTheBackfill(comparison.run("backfill", SideBySideIT::backfill));
    }

    @Test
    void alsoBesideAPartitionOfFiveRecords() throws Exception {
        assertWindowsFireDuringTheBackfill(new Comparison().run("five records", (script, progress) -> {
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
    void alignmentHoldsSplitsTogetherAndReadsThemToTheirEnds(String name, long spacing) throws Exception {
        long end = START + 50_000 * spacing;
        Comparison comparison = new Comparison()
                .with(strategy -> aligned(strategy, Duration.ofMillis(10_000 * spacing)))
                .run("alignment, " + name, (script, progress) -> {
                    Map<String, Long> spacings = Map.of("slow", spacing, "fast", 2 * spacing);
                    Map<String, AtomicLong> next = Map.of("slow", new AtomicLong(START), "fast", new AtomicLong(START));
                    script.open("slow", "fast").step(output -> {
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
        assertThat(comparison.tidemark.mostAboveWatermark()).isLessThan(75_000 / 3);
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
                    script.pause(13_000).sendSeconds("behind", 43, 543);
                });

        assertThat(comparison.tidemark.late())
                .isEqualTo(comparison.flink.late())
                .isEqualTo(System.getProperty("expected.flink").startsWith("1.") ? 0 : 500);
    }

    /** Sends the present to some splits, each with its own error, until the watermark is at most 3 s behind it. */
    private static void liveUntilCurrent(
            Script script, Progress progress, long stampsBehind, Map<String, LongUnaryOperator> errors) {
        AtomicLong sent = new AtomicLong();
        script.step(output -> {
            long now = System.currentTimeMillis();
            long stamp = stampsBehind == 0 ? NO_TIMESTAMP : now - stampsBehind;
            for (int i = 0; i < RECORDS_PER_STEP; i++) {
                long index = sent.getAndIncrement();
                errors.forEach((split, error) ->
                        output.createOutputForSplit(split).collect(Tick.at(now + error.applyAsLong(index)), stamp));
            }
            return progress.watermark() >= now - 3000;
        });
    }

    private static void assertCurrent(Comparison comparison, long since) {
        assertThat(comparison.both())
                .allSatisfy(progress -> assertThat(progress.watermark()).isGreaterThan(since - 3000));
    }

    @Test
    void liveDataAfterAnImportIsCurrentAlthoughItsStampsAreSlow() throws Exception {
        long now = System.currentTimeMillis();
        Comparison comparison = new Comparison().run("import, then live", (script, progress) -> {
            for (int i = 0; i < 200; i++) {
                long time = now - MONTH + i * 100L;
                script.send("only", () -> time, now - 60_000 + i).pause(10);
            }
            liveUntilCurrent(script, progress, 3000, Map.of("only", index -> 0));
        });

        assertCurrent(comparison, now);
    }

    @Test
    void aPartitionWhoseOnlyProducerIsAnHourFastDoesNotHoldTheOthers() throws Exception {
        long now = System.currentTimeMillis();
        Comparison comparison = new Comparison()
                .run(
                        "an hour fast",
                        (script, progress) -> liveUntilCurrent(
                                script, progress, 0, Map.of("right", index -> 0, "fast", index -> HOUR)));

        assertCurrent(comparison, now);
        assertThat(comparison.tidemark.late()).isZero();
    }

    @Test
    void batchesFromAStuckClockAfterAStartDoNotHoldTime() throws Exception {
        long now = System.currentTimeMillis();
        LongUnaryOperator stuckInBatches = index -> index % 1000 < 100 ? now - MONTH - System.currentTimeMillis() : 0;
        Comparison comparison = new Comparison()
                .run(
                        "stuck clock",
                        (script, progress) -> liveUntilCurrent(script, progress, 0, Map.of("only", stuckInBatches)));

        assertCurrent(comparison, now);
    }
}
