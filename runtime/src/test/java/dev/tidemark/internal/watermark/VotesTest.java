package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** For each rule of the vote on a jump, a stream that loses records or stalls without it. */
class VotesTest {
    private final Split split = Split.of(lagging(0)).startAt(PAST);

    /** A backlog that is read at a thousand records a second. */
    private final Feed feed = new Feed(split, PAST, 100, 1);

    @Test
    void wholeSecondsWithNoLagAreNotJumps() {
        assertThat(new Feed(split, PAST, SECOND, 1).right(1000).trail()).isZero();
    }

    @Test
    void aTimeThatIsOnlyAFewSecondsAheadIsCaught() {
        assertThat(feed.right(199).offBy(3 * SECOND, 1).right(100).lost()).isZero();
    }

    @Test
    void aRunOfWrongTimesThatLastsMostOfASecondIsOutvoted() {
        assertThat(feed.right(100).offBy(8 * HOUR, 900).right(3000).lost()).isZero();
        assertThat(split.metric("numOutliers")).isEqualTo(900);
    }

    @Test
    void aSlowSplitDoesNotGiveWrongTimesAWinByLuck() {
        Feed slow = new Feed(split, PAST, 100, 100);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 50_000; i++) {
            slow.offBy(random.nextInt(10) < 3 ? 8 * HOUR : 0, 1);
        }

        assertThat(slow.lost()).isZero();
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
    void oneBatchOfObjectionsDoesNotEndTheVote() {
        feed.gap(DAY);
        for (int i = 0; i < 3; i++) {
            feed.right(400).at(PAST, 100);
        }

        assertThat(feed.trail()).isZero();
    }

    @Test
    void aDenseSplitCatchesUpAfterAGapAlthoughAFewRecordsStray() {
        feed.gap(DAY).right(300).offBy(-20 * SECOND, 2).right(898);

        assertThat(feed.trail()).isZero();
    }

    /** By the time that the run's vote ends, the right times have reached its start, and agree with it. */
    @Test
    void aWrongRunDoesNotCountBecauseRightTimesHaveReachedItsStart() {
        Feed wider = new Feed(split, PAST, 500, 1);

        assertThat(wider.offBy(4 * MINUTE, 800).right(2000).lost()).isZero();
        assertThat(wider.trail()).isZero();
    }

    @Test
    void wrongTimesThatStillComeCannotKeepTheRightOnesLateAfterOneHasCounted() {
        Feed sparse =
                new Feed(split, PAST, 2 * SECOND, 100).offBy(14 * MINUTE, 1).silence(30 * SECOND);
        for (int i = 0; i < 100; i++) {
            sparse.right(9).offBy(14 * MINUTE, 1);
        }

        assertThat(sparse.lost()).as("of fourteen minutes").isBetween(1L, 420L);
    }

    @Test
    void aMajorityFromTheWrongZoneDoesNotHoldASparseSplit() {
        Feed sparse = new Feed(split, PAST, MINUTE, 10);
        for (int i = 0; i < 200; i++) {
            sparse.right(1).offBy(-8 * HOUR, 2);
        }

        assertThat(sparse.trail()).as("of ten hours").isLessThan(3 * HOUR);
    }

    @Test
    void aLateRecordAtTheEndDoesNotKeepTheLastWindowOpen() {
        feed.gap(DAY).right(3).at(PAST - MINUTE, 1).silence(11 * SECOND);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void aShortWrongRunDoesNotCountInTheSilenceAfterARightRecord() {
        feed.offBy(DAY, 3).right(1).silence(HOUR).right(10);

        assertThat(feed.lost()).isZero();
    }

    @Test
    void aLongRunCountsInTheSilenceAfterAStrayRecord() {
        feed.gap(DAY).right(100).silence(Subtask.TICK).at(PAST, 1).silence(11 * SECOND);

        assertThat(feed.trail()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 5 * SECOND, MINUTE})
    void aMajorityThatStandsStillHoldsTimeForFiveMinutesAtMost(long behind) {
        Split lagged = Split.of(lagging(10 * SECOND)).startAt(PAST);
        Feed minority = new Feed(lagged, PAST + DAY, 100, 100);
        for (int i = 0; i < 1020; i++) {
            minority.right(1).at(PAST - behind, 1).at(PAST - (behind > 10 * SECOND ? behind + i : behind), 1);
        }

        assertThat(minority.trail()).isLessThan(11 * SECOND);
    }

    @Test
    void recordsThatCarryOnlyADateKeepTheirVote() {
        Feed daily =
                new Feed(split, PAST, 0, 100).right(6000).offBy(30 * DAY, 1).right(600);

        assertThat(daily.lost()).isZero();
    }

    @Test
    void recordsThatAreOutOfOrderKeepTheirVoteWhileTheNewestTimeStandsStill() {
        Split lagged = Split.of(lagging(HOUR)).startAt(PAST);
        Feed delayed = new Feed(lagged, PAST - 30 * MINUTE, 100, 100);
        for (int i = 0; i < 1000; i++) {
            delayed.right(9).offBy(8 * HOUR, 1);
        }

        assertThat(delayed.lost()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {10, Subtask.TICK})
    void aSparseReplayMovesTimeEvenlyAtAnyInterval(long interval) {
        Split ticked = new Subtask(lagging(0)).tickingEvery(interval).open();
        Feed hourly = new Feed(ticked, PAST, HOUR, 1).right(2000);
        for (int i = 0; i < 5000; i++) {
            assertThat(hourly.right(1).trail()).isLessThan(1400 * HOUR);
        }
    }

    @Test
    void theFirstOfSeveralJumpsCountsIfTheOthersAreDropped() {
        Split started = Split.of(lagging(0)).send(PAST, PAST + DAY, PAST + 5).pass(2 * SECOND);

        assertThat(started.watermark()).isEqualTo(PAST + 4);
        assertThat(started.metric("numOutliers")).isOne();
    }

    @Test
    void aStrayRecordDoesNotTakeThePlaceOfALaterJump() {
        feed.gap(DAY).right(1).gap(DAY).right(100).at(PAST + DAY + HOUR, 1).silence(11 * SECOND);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void aBurstOfWrongTimesDoesNotCountWhileRightOnesKeepTricklingIn() {
        feed.offBy(DAY, 500);

        assertThat(new Feed(split, feed.time(), 100, 100).right(600).lost()).isZero();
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
    void aBacklogDoesNotTakeATimeThatAgreesWithTheClockAtOnce() {
        assertThat(feed.right(199).at(NOW + 2 * SECOND, 1).right(100).lost()).isZero();
    }

    @Test
    void onlyAJumpThatTheStreamCarriesOnWithoutIsAnOutlier() {
        split.send(PAST + HOUR, PAST + 2 * HOUR, PAST + 3 * HOUR, PAST + 90 * MINUTE);
        assertThat(split.metric("numOutliers"))
                .as("behind the record before too")
                .isZero();

        split.send(PAST + 9 * HOUR, PAST + 4 * HOUR);
        assertThat(split.metric("numOutliers")).isOne();
    }

    @Test
    void neitherSlightDisorderNorAnUnsetClockMakesAnOutlier() {
        assertThat(Split.of(lagging(0)).send(PAST + SECOND, PAST).metric("numOutliers"))
                .isZero();
        assertThat(Split.of(lagging(0)).send(PAST, 5, 6).metric("numOutliers")).isZero();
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

        assertThat(live.clock().reads() - readsBefore).isLessThan(100);
    }
}
