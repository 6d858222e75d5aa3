package dev.tidemark.internal.observer;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Situations that look like others. Each must get its own cause, and a remedy that works. */
class TrueCausesTest {
    private static final EventTimeStrategy<Long> STRATEGY = lagging(5 * SECOND);

    @RegisterExtension
    final Log log = new Log();

    private List<String> logged(String part) {
        return log.lines().stream().filter(line -> line.contains(part)).toList();
    }

    @Test
    void aSubtaskWhoseOnlyPartitionDiesIsToldOfIdleness() {
        Split.of(STRATEGY).send(NOW - 2, NOW - 1).pass(2 * MINUTE);

        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("If other subtasks or inputs still have records", "set idleness")
                .doesNotContain("no fault");
    }

    private static Subtask readSmallFiles(WatermarkStrategy<Long> strategy) {
        Subtask subtask = new Subtask(strategy);
        for (int file = 0; file < 30; file++) {
            subtask.close(subtask.open().burst(subtask.clock().now() - SECOND, 10));
            subtask.pass(5 * SECOND);
        }
        return subtask;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void filesThatEndBetweenTicks(boolean hasIdleness) {
        EventTimeStrategy<Long> strategy = hasIdleness ? STRATEGY.withIdleness(Duration.ofSeconds(10)) : STRATEGY;
        assertThat(readSmallFiles(flinks(5 * SECOND)).watermark()).isEqualTo(Long.MIN_VALUE);

        assertThat(readSmallFiles(strategy.withWatermarks(Watermarks.PUNCTUATED))
                        .watermark())
                .isGreaterThan(NOW + 2 * MINUTE);
        assertThat(log.lines()).isEmpty();

        assertThat(readSmallFiles(strategy).metric("stalledMillis")).isGreaterThan(2 * MINUTE);
        assertThat(log.lines()).singleElement().asString().contains("WARN", "each split ends before", "PUNCTUATED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noRecordSinceARestoreUnderAdvanceWhenQuiet(boolean hasIdleness) {
        EventTimeStrategy<Long> quiet = STRATEGY.withAdvanceWhenQuiet(Duration.ofSeconds(10));
        Split split = Split.of(hasIdleness ? quiet.withIdleness(Duration.ofSeconds(10)) : quiet);

        assertThat(split.pass(2 * MINUTE).metric("stalledMillis")).isEqualTo(2 * MINUTE);
        assertThat(log.lines()).singleElement().asString().contains("advanceWhenQuiet has no time to move on from");
        assertThat(split.send(NOW).pass(MINUTE).metric("stalledMillis")).isLessThan(SECOND);
    }

    @Test
    void theEndOfASparseFileThatTheGuardHolds() {
        Subtask subtask = new Subtask(STRATEGY);
        Split file = subtask.open().burst(PAST, 100).pass(SECOND).send(PAST + HOUR);
        subtask.tick().close(file);

        assertThat(subtask.pass(10 * SECOND).metric("heldMillis")).isBetween(9 * SECOND, 10 * SECOND);
        assertThat(subtask.pass(15 * SECOND).watermark()).isEqualTo(PAST + HOUR - 5001);
        assertThat(subtask.metric("heldMillis")).isZero();
    }

    @Test
    void halfOfAShuffledBatchThatTheGuardHolds() {
        int held = 0;
        for (int seed = 0; seed < 50; seed++) {
            List<Long> batch = new ArrayList<>(
                    LongStream.range(0, 200).mapToObj(i -> PAST + i * MINUTE).toList());
            Collections.shuffle(batch, new Random(seed));
            Split split = Split.of(STRATEGY);
            batch.forEach(split::send);
            int before = log.lines().size();
            split.pass(10 * MINUTE);

            if (split.watermark() < PAST + 130 * MINUTE) {
                held++;
                assertThat(split.metric("heldMillis")).as("seed %d", seed).isGreaterThan(4 * MINUTE);
                assertThat(log.lines().subList(before, log.lines().size()))
                        .anyMatch(line -> line.contains("guard is holding back") && line.contains("raise maxLag"))
                        .noneMatch(line -> line.contains("splits are silent"));
            }
        }
        assertThat(held).isPositive();
    }

    @Test
    void butNotTheOutliersThatANightFollows() {
        Split split = Split.of(STRATEGY);
        for (int i = 0; i < 1000; i++) {
            split.send(PAST + 100L * i + (i % 20 == 10 ? HOUR : 0)).pass(100);
        }

        assertThat(split.pass(HOUR).metric("heldMillis")).isZero();
        assertThat(logged("holding back")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"240000, 0, 0", "10800000, 0, 0", "240000, 86400000, 2"})
    void aSlowDeviceThatSendsTheFirstRecordDoesNotMakeTheRightTimeAJump(long slowBy, long age, int mostInDoubt) {
        Split split = Split.of(STRATEGY);
        for (int i = 0; i < 6000; i++) {
            split.send(split.clock().now() - age - (i % 20 == 0 ? slowBy : 0)).pass(i == 0 ? SECOND : 100);
        }

        assertThat(logged(" behind; ")).hasSizeGreaterThan(8);
        assertThat(logged("had jumped"))
                .hasSizeLessThanOrEqualTo(mostInDoubt)
                .allMatch(line -> line.contains("from a slow clock"));
    }

    @ParameterizedTest
    @CsvSource({"true, 30000", "false, 30000", "true, 600000", "false, 600000"})
    void rightClocksAndTooSmallALag(boolean isLive, int mostDelay) {
        Random random = new Random(1);
        Split split = Split.of(lagging(SECOND));
        for (int i = 0; i < 6000; i++) {
            split.send(split.clock().now() - (isLive ? 0 : NOW - PAST) - random.nextInt(mostDelay))
                    .pass(100);
        }

        // Disorder of over a minute takes some records to show itself.
        assertThat(log.lines().stream().skip(mostDelay > MINUTE ? 6 : 0))
                .hasSizeGreaterThan(8)
                .allMatch(line -> line.contains("raise maxLag"));
    }

    @ParameterizedTest
    @ValueSource(longs = {100, SECOND, 10 * SECOND})
    void aJobThatEndsBeforeItsFirstTick(long gap) {
        Split split = Split.of(STRATEGY);
        for (int i = 0; i < 48; i++) {
            split.send(PAST + i * gap - (i % 3 == 2 ? 30 * SECOND : 0));
        }

        assertThat(split.late()).isEmpty();
        assertThat(split.metric("numLateRecords")).isZero();
        assertThat(logged(" behind; ")).singleElement().asString().contains("no watermark yet", "raise maxLag");
    }

    @Test
    void butNotOneWhoseRecordsAreBehindAnOutlier() {
        Split.of(STRATEGY).send(PAST + HOUR).burst(PAST, 20).send(PAST + HOUR).burst(PAST + 20, 20);

        assertThat(logged(" behind; ")).isEmpty();
    }

    @Test
    void aHealthyWeekOfDaysAndNightsGetsNoWarning() {
        Random random = new Random(1);
        Subtask subtask = new Subtask(STRATEGY).tickingEvery(5 * SECOND);
        List<Split> splits = List.of(subtask.open(), subtask.open());
        for (int day = 0; day < 7; day++) {
            for (long end = subtask.clock().now() + 14 * HOUR; subtask.clock().now() < end; ) {
                splits.forEach(split -> split.send(subtask.clock().now() - random.nextInt(5000)));
                subtask.pass(random.nextInt(4000));
            }
            subtask.pass(10 * HOUR);
        }

        assertThat(logged("WARN")).isEmpty();
    }
}
