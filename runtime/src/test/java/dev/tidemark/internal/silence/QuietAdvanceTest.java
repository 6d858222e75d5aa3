package dev.tidemark.internal.silence;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuietAdvanceTest {
    private static final EventTimeStrategy<Long> QUIET = lagging(0).withAdvanceWhenQuiet(Duration.ofSeconds(5));

    @RegisterExtension
    final Log log = new Log();

    private final Subtask subtask = new Subtask(QUIET);
    private final Split split = subtask.open();

    @Test
    void followsTheFormulaOnRandomStreams() {
        int advanced = 0;
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            long lag = random.nextLong(20 * SECOND);
            long quiet = random.nextLong(1, 30 * SECOND);
            EventTimeStrategy<Long> strategy = lagging(lag)
                    .withAdvanceWhenQuiet(Duration.ofMillis(quiet))
                    .withOnLate(OnLate.IGNORE)
                    .withWatermarks(seed % 3 == 0 ? Watermarks.PUNCTUATED : Watermarks.PERIODIC);
            // The guard's own delay is not part of the formula.
            Split stream = Split.of(seed % 3 == 1 ? strategy.withoutOutlierGuard() : strategy);
            long newest = seed % 2 == 0 ? PAST : NOW - random.nextLong(MINUTE);
            stream.send(newest).pass(Subtask.TICK).pass(1000);
            long expected = stream.watermark();
            for (int record = 0; record < 20; record++) {
                newest = Math.min(
                        newest + random.nextLong(SECOND), stream.clock().now());
                stream.send(newest).pass(Subtask.TICK);
                for (long silence = 0; random.nextInt(150) > 0; ) {
                    boolean backpressured = random.nextInt(10) == 0;
                    stream.subtask().backpressure(backpressured ? SECOND : 0);
                    silence += Subtask.TICK;
                    long clock = stream.pass(Subtask.TICK).clock().now();
                    expected = Math.max(expected, Math.min(newest + Math.max(0, silence - quiet), clock) - lag - 1);
                    assertThat(stream.watermark()).as("seed %d", seed).isEqualTo(expected);
                    advanced += silence > quiet ? 1 : 0;
                }
            }
        }
        assertThat(advanced).isGreaterThan(10_000);
    }

    @Test
    void itIsOffByDefault() {
        assertThat(Split.of(lagging(0)).send(PAST).pass(HOUR).watermark()).isEqualTo(PAST - 1);
    }

    @Test
    void itNeverPassesTheClock() {
        split.startAt(NOW).clock().stepWall(-10 * SECOND);

        assertThat(split.pass(MINUTE).watermark()).isEqualTo(split.clock().now() - 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPauseForAlignmentIsNotSilence(boolean wholeSource) {
        split.startAt(PAST);
        (wholeSource ? subtask.main() : split).setPaused(true);

        assertThat(split.pass(HOUR).watermark()).isEqualTo(PAST - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"both", "this", "other"})
    void waitingForAnotherSplitIsNotSilenceWhereEitherHasABacklog(String hasBacklog) {
        long time = hasBacklog.equals("other") ? NOW : PAST;
        Split other = subtask.open();
        split.startAt(time);
        for (int i = 0; i < 300; i++) {
            other.send(hasBacklog.equals("this") ? other.clock().now() : PAST + i)
                    .pass(Subtask.TICK);
        }

        assertThat(split.watermark()).isEqualTo(time - 1);
    }

    @Test
    void aLiveSplitAdvancesBesideALiveBusyOne() {
        Split other = subtask.open();
        split.send(NOW);
        for (int i = 0; i < 300; i++) {
            other.send(other.clock().now()).pass(Subtask.TICK);
        }

        assertThat(split.watermark()).isEqualTo(NOW + MINUTE - Subtask.TICK - 5 * SECOND - 1);
    }

    @ParameterizedTest
    @ValueSource(longs = {5 * SECOND, MINUTE})
    void alsoWhereverItsLastRecordFellInALongInterval(long interval) {
        SplittableRandom random = new SplittableRandom(interval);
        for (int run = 0; run < 50; run++) {
            Subtask slow = new Subtask(QUIET).tickingEvery(interval);
            Split silent = slow.open();
            Split busy = slow.open();
            long last = slow.pass(random.nextLong(interval)).clock().now();
            silent.send(last);
            long spacing = random.nextLong(100, interval);
            while (slow.clock().now() < last + 10 * interval) {
                busy.send(slow.clock().now()).pass(spacing);
            }

            assertThat(slow.watermark()).as("run %d", run).isGreaterThan(last + 5 * interval);
        }
    }

    @Test
    void theGaugeShowsHowFarThePresentSilenceHasMovedTime() {
        assertThat(split.send(NOW).pass(4 * SECOND).metric("quietAdvanceMillis"))
                .isZero();
        assertThat(split.pass(56 * SECOND).metric("quietAdvanceMillis")).isBetween(54 * SECOND, 55 * SECOND);
        assertThat(split.send(NOW + MINUTE).pass(SECOND).metric("quietAdvanceMillis"))
                .isZero();
    }

    @Test
    void recordsWithoutATimeAreNotSilence() {
        split.startAt(PAST);
        for (int i = 0; i < 60; i++) {
            split.send(NONE).pass(SECOND);
        }

        assertThat(split.watermark()).isEqualTo(PAST - 1);
    }

    @Test
    void underIdlenessASplitWithARecordKeepsAdvancingAndAnEmptyOneGoesIdle() {
        Subtask idling = new Subtask(QUIET.withIdleness(Duration.ofSeconds(2)));
        Split empty = idling.open();
        Split used = idling.open().send(PAST).pass(MINUTE);

        assertThat(empty.isIdle()).isTrue();
        assertThat(used.isIdle()).isFalse();
        assertThat(idling.watermark()).isEqualTo(PAST + MINUTE - Subtask.TICK - 5 * SECOND - 1);
    }

    @Test
    void aSplitThatCannotAdvanceBesideABacklogStillGoesIdle() {
        Subtask idling = new Subtask(QUIET.withIdleness(Duration.ofSeconds(2)));
        Split waiting = idling.open().startAt(PAST);
        Split other = idling.open();
        for (int i = 0; i < 20; i++) {
            other.send(PAST + i).pass(Subtask.TICK);
        }

        assertThat(waiting.isIdle()).isTrue();
    }

    @Test
    void aWrongLastTimeKeepsTheGuardsPatience() {
        split.startAt(PAST).burst(PAST, 100).send(PAST + DAY).pass(9 * SECOND);

        assertThat(split.watermark()).isBetween(PAST + 3 * SECOND, PAST + 5 * SECOND);
    }

    @Test
    void aBurstThatAgreesWithItselfNeedsNoLongerSilenceThanTheSetting() {
        assertThat(split.burst(PAST, 100).pass(6 * SECOND).watermark()).isEqualTo(PAST + 99 + 800 - 1);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 400, 3000})
    void timeMovesOnAfterTheLastSplitHasEnded(long lifetime) {
        split.burst(PAST, 100).pass(lifetime);
        subtask.close(split);

        assertThat(subtask.pass(MINUTE - lifetime).watermark()).isBetween(PAST + 54 * SECOND, PAST + 56 * SECOND);
    }

    @Test
    void andThenIdlenessDoesNotStopIt() {
        Subtask withIdleness = new Subtask(QUIET.withIdleness(Duration.ofSeconds(2)));
        withIdleness.close(withIdleness.open().burst(PAST, 100).pass(400));

        assertThat(withIdleness.pass(MINUTE).isIdle()).isFalse();
        assertThat(withIdleness.watermark()).isGreaterThan(PAST + 54 * SECOND);
    }

    @Test
    void aRecordThatItMadeLateIsToldSo() {
        split.startAt(PAST).pass(MINUTE).burst(PAST + SECOND, 50);

        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("advanceWhenQuiet is 5 s")
                .doesNotContain("raise maxLag");
        assertThat(split.metric("numLateRecords")).isEqualTo(50);
    }
}
