package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Feed;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** For each rule on what counts after a leap, a stream that loses records or stalls without it. */
class LeapsTest {
    private Subtask subtask = new Subtask(lagging(0));
    private Split split = subtask.open().startAt(PAST);

    /** A backlog that is read at a thousand records a second. */
    private Feed feed = new Feed(split, PAST, 100, 1);

    private void withIdleness() {
        subtask = new Subtask(lagging(0).withIdleness(Duration.ofSeconds(3)));
        split = subtask.open().startAt(PAST);
        feed = new Feed(split, PAST, 100, 1);
    }

    private void haveAnOutlier() {
        feed.right(50).offBy(DAY, 1).right(149);
    }

    @Test
    void aRealGapCountsOnceHalfOfTheRecentRecordsHaveFollowedIt() {
        assertThat(feed.right(2000).gap(DAY).right(600).trail()).isZero();
    }

    @Test
    void theRecordsBeforeALeapCountAtTheSameTick() {
        split.burst(PAST, 50_000).send(PAST + DAY).tick();

        assertThat(split.watermark()).isEqualTo(PAST + 49_998);
    }

    @Test
    void aShorterRunOfWrongTimesDoesNot() {
        assertThat(feed.right(1900).offBy(8 * HOUR, 500).right(3000).lost()).isZero();
        assertThat(split.metric("numOutliers")).isEqualTo(500);
    }

    @Test
    void onASlowSplitOnlyTheLastSecondsAreRecent() {
        Feed slow = new Feed(split, PAST, 100, 100);

        assertThat(slow.right(2000).gap(DAY).right(120).trail()).isZero();
        assertThat(slow.right(300).offBy(DAY, 100).right(10).lost()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {100, 3 * SECOND})
    void wrongTimesDoNotWinByLuckThere(long pause) {
        Feed slow = new Feed(split, PAST, 100, pause).right(20).offBy(DAY, 1).right(1);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 1_000_000 / pause; i++) {
            slow.offBy(random.nextInt(10) < 2 ? 8 * HOUR : 0, 1);
        }

        assertThat(slow.lost()).isZero();
    }

    @Test
    void norAreTwoInARowMostOfAFewRecords() {
        Feed rare = new Feed(split, PAST, 100, 15 * SECOND);

        assertThat(rare.right(20).offBy(DAY, 2).right(5).lost()).isZero();
    }

    @Test
    void aRealGapCountsAlthoughAFifthOfTheRecordsKeepObjecting() {
        Feed slow = new Feed(split, PAST, 100, 100).gap(DAY);
        for (int i = 0; i < 8; i++) {
            slow.right(4).at(PAST, 1);
        }

        assertThat(slow.trail()).isZero();
    }

    @Test
    void recordsThatAreFarBehindHaveNoSayEvenIfTheyAreMost() {
        Feed sparse = new Feed(split, PAST, MINUTE, 10).right(20).gap(DAY);
        for (int i = 0; i < 200; i++) {
            sparse.right(1).at(PAST - 8 * HOUR, 2);
        }

        assertThat(sparse.trail()).isZero();
    }

    @Test
    void aGapOfAMinuteIsSmallInATrustingSplitOnceARecordHasFollowedIt() {
        assertThat(feed.right(198).gap(MINUTE - 100).right(2).trail()).isZero();
    }

    @Test
    void butNotAfterAWrongTime() {
        haveAnOutlier();

        assertThat(feed.right(199).offBy(3 * SECOND, 1).right(100).lost()).isZero();
    }

    @Test
    void whichIsForgottenAfterFiveMinutes() {
        haveAnOutlier();

        assertThat(feed.silence(5 * MINUTE).right(198).gap(30 * SECOND).right(2).trail())
                .isZero();
    }

    @Test
    void aWarySplitTrailsByNineRecords() {
        haveAnOutlier();

        assertThat(new Feed(split, feed.time(), SECOND, 1).right(1000).trail()).isEqualTo(9.0 * SECOND);
    }

    @Test
    void butTakesAGapThatTheClockExplainsAtOnce() {
        haveAnOutlier();
        split.pass(21 * SECOND);

        assertThat(new Feed(split, feed.time(), 10 * SECOND, 10 * SECOND)
                        .silence(10 * SECOND)
                        .right(1)
                        .trail())
                .isZero();
    }

    @Test
    void andOneThatEndsAtThePresent() {
        haveAnOutlier();
        split.pass(SECOND);

        assertThat(new Feed(split, split.clock().now(), 100, 200).right(1).trail())
                .isZero();
    }

    /** A parser that falls back on the present for a missing time does this. */
    @Test
    void aLargeMinorityThatAgreesWithTheClockDoesNotEndABacklog() {
        for (int i = 0; i < 2000; i++) {
            feed.right(3).at(split.clock().now(), 2);
            feed.right(1).at(split.clock().now(), 1);
        }

        assertThat(feed.lost()).isZero();
    }

    @Test
    void aSparseSplitIsWaryOfErrorsOfAFewGapsOnceOneHasBeenShownUp() {
        Feed hourly = new Feed(split, PAST, HOUR, 1).right(450);
        for (int i = 0; i < 1000; i++) {
            hourly.offBy(3 * HOUR, 1).right(6);
        }

        assertThat(hourly.lost()).isZero();
        assertThat(hourly.trail()).isLessThan(800 * HOUR);
        assertThat(hourly.silence(21 * SECOND).trail()).isLessThanOrEqualTo(0);
    }

    @Test
    void aSplitThatIsNoLongerSparseHasNoLargeUsualGap() {
        Feed hourly = new Feed(split, PAST, HOUR, 1).right(1000);
        Feed dense = new Feed(split, hourly.time(), 100, 200).right(20);

        assertThat(dense.offBy(2 * HOUR, 1).right(10).lost()).isZero();
    }

    /** By the time that the run has passed, the right times have reached its start. */
    @Test
    void earlierWrongTimesAreNoLadderToLaterOnes() {
        Feed dense = new Feed(split, PAST, 500, 1).right(1000);
        for (int i = 0; i < 2000; i++) {
            dense.offBy(2 * MINUTE, 1).right(1).offBy(2 * MINUTE, 1).right(3);
        }

        assertThat(dense.lost()).isZero();
    }

    @Test
    void aRecordThatIsTypedByHandCountsAfterASecond() {
        assertThat(feed.right(3).gap(HOUR).right(1).silence(1400).trail()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50})
    void wrongTimesAtTheEndOfABatchWaitForTheNext(int run) {
        feed.right(200).offBy(DAY, run).silence(15 * SECOND).right(500);

        assertThat(feed.lost()).isZero();
    }

    @Test
    void yetARightOneCountsAfterTwentySecondsOfSilence() {
        assertThat(feed.right(200).gap(DAY).right(1).silence(21 * SECOND).trail())
                .isZero();
    }

    @Test
    void aStepOfTheWallClockEndsNoWait() {
        feed.right(200).offBy(DAY, 1).silence(SECOND);
        split.clock().stepWall(HOUR);

        assertThat(feed.silence(SECOND).right(10).lost()).isZero();
    }

    @Test
    void aSplitThatHasHadAnOutlierWaitsMinutesForItsTurn() {
        haveAnOutlier();

        assertThat(feed.offBy(DAY, 1).silence(3 * MINUTE).right(10).lost()).isZero();
    }

    @Test
    void butNotForGood() {
        haveAnOutlier();

        assertThat(feed.gap(DAY).right(1).silence(5 * MINUTE + SECOND).trail()).isZero();
    }

    @Test
    void norForThreeRecords() {
        haveAnOutlier();

        assertThat(feed.silence(MINUTE).gap(DAY).right(3).silence(21 * SECOND).trail())
                .isZero();
    }

    @Test
    void aLateRecordAtTheEndDoesNotKeepTheLastWindowOpen() {
        feed.right(200).gap(DAY).right(2).at(PAST, 1).silence(21 * SECOND);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void aShortWrongRunDoesNotCountInTheSilenceAfterARightRecord() {
        feed.right(200).offBy(DAY, 3).right(1).silence(HOUR).right(10);

        assertThat(feed.lost()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {200, 2 * SECOND, 4 * SECOND})
    void aLeapCountsBeforeItsSplitGoesIdle(long interval) {
        withIdleness();
        subtask.tickingEvery(interval);

        assertThat(feed.right(50).gap(DAY).right(1).silence(15 * SECOND).trail())
                .isZero();
        assertThat(split.isIdle()).isTrue();
    }

    @Test
    void alsoIfThatTickIsDelayed() {
        withIdleness();
        feed.right(50).gap(DAY).right(1).silence(2 * SECOND);
        subtask.stall(2 * SECOND).tick();

        assertThat(split.isIdle()).isTrue();
        assertThat(feed.trail()).isZero();
    }

    @Test
    void butNotInASplitThatHasHadAnOutlier() {
        withIdleness();
        haveAnOutlier();

        assertThat(feed.offBy(DAY, 1).silence(20 * SECOND).right(10).lost()).isZero();
    }

    @Test
    void backpressureDoesNotBringIdlenessNearer() {
        withIdleness();
        feed.right(200).offBy(DAY, 1);
        subtask.backpressure(15 * SECOND);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void ordinaryRecordsReadNoClock() {
        long readsBefore = split.clock().reads();
        for (int i = 0; i < 50_000; i++) {
            split.send(PAST + i * 100L);
        }

        assertThat(split.clock().reads()).isEqualTo(readsBefore);
        assertThat(split.tick().watermark()).isEqualTo(PAST + 4_999_900 - 1);
    }

    @Test
    void liveRecordsReadItOnlyAtTheStartOfEachTick() {
        Split live = Split.of(lagging(0)).send(NOW).tick();
        long readsBefore = live.clock().reads();
        for (int i = 0; i < 50_000; i++) {
            live.send(NOW + i / 250);
        }

        assertThat(live.clock().reads() - readsBefore).isLessThan(5);
    }
}
