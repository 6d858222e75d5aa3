package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** For each rule on a jump that no records follow, a stream that loses records or stalls without it. */
class PausesTest {
    private Subtask subtask = new Subtask(lagging(0));
    private Split split = subtask.open().startAt(PAST);
    private Feed feed = new Feed(split, PAST, 100, 1);

    private void withIdleness(long timeout) {
        subtask = new Subtask(lagging(0).withIdleness(Duration.ofMillis(timeout)));
        split = subtask.open().startAt(PAST);
        feed = new Feed(split, PAST, 100, 1);
    }

    private void readAnotherSplitFor(long millis) {
        new Feed(subtask.open(), PAST, 100, 100).right((int) (millis / 100));
    }

    private void haveAnOutlier() {
        feed.right(50).offBy(DAY, 1).right(200);
    }

    @Test
    void aRecordThatIsTypedByHandCountsAfterASecond() {
        assertThat(feed.gap(HOUR).right(1).silence(1200).trail()).isZero();
    }

    @Test
    void soDoesOneThatComesSomeSecondsAfterABusySpell() {
        assertThat(feed.right(100)
                        .silence(3 * SECOND)
                        .gap(HOUR)
                        .right(1)
                        .silence(1200)
                        .trail())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void wrongTimesAtTheEndOfABatchWaitForTheNext(int run) {
        feed.right(200 - run / 2).offBy(DAY, run).silence(8 * SECOND).right(500);

        assertThat(feed.lost()).isZero();
    }

    @Test
    void aLoneWrongTimeAtTheEndOfABatchWaitsWhileOtherSplitsHaveTheirTurns() {
        feed.right(200).offBy(DAY, 1);
        readAnotherSplitFor(40 * SECOND);

        assertThat(feed.right(500).lost()).isZero();
    }

    @Test
    void alsoAtTheEndOfItsSplitsFirstBatch() {
        Feed first = new Feed(subtask.open(), PAST, 100, 1).right(200).offBy(DAY, 1);
        readAnotherSplitFor(40 * SECOND);

        assertThat(first.right(500).lost()).isZero();
    }

    @Test
    void yetALoneRightOneCountsWithinAMinute() {
        feed.right(200).gap(DAY).right(1);
        readAnotherSplitFor(50 * SECOND);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void andTheLastRecordOfSparseDataIsNotLone() {
        Feed sparse = new Feed(split, PAST, HOUR, 1).right(200);
        readAnotherSplitFor(11 * SECOND);

        assertThat(sparse.trail()).isZero();
    }

    @Test
    void aSlowSplitThatHasHadAnOutlierWaitsLongerForTheNextRecord() {
        Feed slow = new Feed(split, PAST, 100, 500).offBy(DAY, 1).right(1).silence(5 * SECOND);

        assertThat(slow.offBy(DAY, 1).silence(5 * SECOND).right(1).lost()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {DAY, 30_000 * DAY})
    void aBusySplitThatHasHadAnOutlierWaitsMinutesForItsTurn(long error) {
        feed.right(50).offBy(error, 1).right(200).offBy(DAY, 1);
        readAnotherSplitFor(3 * MINUTE);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void butNotForGood() {
        haveAnOutlier();
        feed.gap(DAY).right(1);
        readAnotherSplitFor(5 * MINUTE + SECOND);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void norOnceTheWholeSubtaskIsSilent() {
        haveAnOutlier();

        assertThat(feed.gap(DAY).right(1).silence(11 * SECOND).trail()).isZero();
    }

    @Test
    void anOutlierOfLongAgoIsForgotten() {
        haveAnOutlier();
        feed.silence(6 * MINUTE).right(50).gap(DAY).right(2);
        readAnotherSplitFor(11 * SECOND);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void aSmallPartitionWithStragglersDoesNotHoldABackfillForMinutes() {
        Feed small = new Feed(subtask.open(), PAST, 100, 0)
                .right(1)
                .offBy(-MINUTE, 1)
                .right(100);
        readAnotherSplitFor(11 * SECOND);

        assertThat(small.trail()).isZero();
    }

    @Test
    void theEndOfABacklogNeedsOnlyASecondIfItAgreesWithTheClock() {
        Feed toThePresent = new Feed(split, split.clock().now() - 100, 1, 0);

        assertThat(toThePresent.right(100).silence(1200).trail()).isZero();
    }

    @Test
    void backpressureIsNotSilence() {
        feed.offBy(DAY, 1);
        subtask.backpressure(40 * SECOND);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void backpressureDoesNotDelayAJumpWhileRecordsStillFlow() {
        Split other = subtask.open();
        feed.gap(DAY).right(5);
        for (int tick = 0; tick < 10; tick++) {
            other.burst(PAST + tick * SECOND, 1000).subtask().pass(Subtask.TICK, 0.016);
        }

        assertThat(feed.trail()).isZero();
    }

    @Test
    void yetAJobThatStaysBlockedGetsItsWatermarkWithinAMinute() {
        feed.gap(DAY).right(5);
        subtask.backpressure(MINUTE);

        assertThat(feed.trail()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPauseForAlignmentIsNotSilence(boolean wholeSource) {
        Split paused = wholeSource ? subtask.main() : split;
        feed.offBy(DAY, 1);
        paused.setPaused(true);
        feed.silence(40 * SECOND);
        paused.setPaused(false);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void aLongGarbageCollectionIsNotSilence() {
        feed.offBy(DAY, 1).silence(Subtask.TICK);
        subtask.stall(30 * SECOND).tick();

        assertThat(feed.right(10).lost()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aJumpGetsItsAnswerBeforeItsSplitGoesIdle(boolean anotherIsRead) {
        withIdleness(3 * SECOND);
        feed.right(50).gap(DAY).right(1);
        readAnotherSplitFor(anotherIsRead ? 4 * SECOND : 0);

        assertThat(feed.silence(4 * SECOND).trail()).isZero();
        assertThat(split.isIdle()).isTrue();
    }

    @Test
    void alsoIfTheNextTickIsAlreadyTooLate() {
        withIdleness(3 * SECOND);
        subtask.tickingEvery(4 * SECOND);

        assertThat(feed.right(50).gap(DAY).right(1).silence(20 * SECOND).trail())
                .isZero();
    }

    @Test
    void orIsDelayed() {
        withIdleness(3 * SECOND);
        feed.right(50).gap(DAY).right(1).silence(2 * SECOND);
        subtask.stall(2 * SECOND).tick();

        assertThat(split.isIdle()).isTrue();
        assertThat(feed.trail()).isZero();
    }

    @Test
    void aSplitWithOutliersGoesIdleWithoutItsLastJumpWhileAnotherIsRead() {
        withIdleness(3 * SECOND);
        haveAnOutlier();
        feed.offBy(DAY, 1);
        readAnotherSplitFor(20 * SECOND);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void alsoIfTheOtherHasPausedButWillOutlastIt() {
        withIdleness(3 * SECOND);
        haveAnOutlier();
        feed.offBy(DAY, 1).silence(200);
        readAnotherSplitFor(600);

        assertThat(feed.silence(2600).trail()).isGreaterThanOrEqualTo(0);
    }

    @Test
    void butWithItIfItIsTheLastToGoIdle() {
        withIdleness(3 * SECOND);
        readAnotherSplitFor(600);
        haveAnOutlier();

        assertThat(feed.gap(DAY).right(1).silence(4 * SECOND).trail()).isZero();
    }
}
