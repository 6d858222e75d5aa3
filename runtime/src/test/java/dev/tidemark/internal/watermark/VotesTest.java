package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each threshold of the vote on a jump, from both sides. Ticks are 200 ms apart. */
class VotesTest {
    private static final long GAP = PAST + DAY;

    private final Split split = Split.of(lagging(0)).startAt(PAST);

    private long newest() {
        return split.watermark() + 1;
    }

    private void repeat(long time, int records) {
        for (int i = 0; i < records; i++) {
            split.send(time);
        }
    }

    /** Keeps the split from falling silent, and gains no votes. */
    private void idleOn(int ticks) {
        for (int i = 0; i < ticks; i++) {
            split.send(GAP, PAST).pass(200);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1000, true", "0, 1001, false", "10000, 10000, true", "10000, 10001, false"})
    void aStepIsMaxLagOrASecond(long lag, long advance, boolean countsAtOnce) {
        Split lagged = Split.of(lagging(lag)).startAt(PAST).send(PAST + advance).tick();

        assertThat(lagged.watermark()).isEqualTo(PAST + (countsAtOnce ? advance : 0) - lag - 1);
    }

    @ParameterizedTest
    @CsvSource({"16, true", "15, false"})
    void aJumpThatWasOpposedNeedsSixteenVotesMoreThanAgainst(int margin, boolean counts) {
        split.send(GAP);
        idleOn(20);
        repeat(GAP, margin);

        assertThat(split.tick().watermark() + 1).isEqualTo(counts ? GAP : PAST);
    }

    @Test
    void evenManyVotesNeedASecond() {
        for (int tick = 0; tick < 5; tick++) {
            repeat(GAP, 100);
            split.pass(200);
        }
        assertThat(newest()).isEqualTo(PAST);

        split.send(GAP).pass(200);
        assertThat(newest()).isEqualTo(GAP);
    }

    @Test
    void votesCountOnlyWhileTheyAreGaining() {
        repeat(GAP, 100);
        idleOn(20);
        assertThat(newest()).isEqualTo(GAP - DAY);

        split.send(PAST).pass(200);
        assertThat(newest()).isEqualTo(PAST);
        split.send(GAP).pass(200);
        assertThat(newest()).isEqualTo(GAP);
    }

    @Test
    void aBusySplitThatNeverObjectsNeedsThreeSeconds() {
        split.burst(PAST, 20).send(GAP).pass(200);
        for (int i = 0; i < 4; i++) {
            split.pass(400).send(GAP).pass(200);
        }
        split.pass(200).send(GAP).pass(200);
        assertThat(newest()).isEqualTo(PAST + 19);

        split.send(GAP).pass(200);
        assertThat(newest()).isEqualTo(GAP);
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void aSlowSplitThatNeverObjectsNeedsOneSecond(boolean objects, boolean counts) {
        split.send(GAP, GAP, objects ? PAST : GAP).pass(800).send(GAP).pass(200);
        assertThat(newest()).isEqualTo(PAST);

        split.send(GAP).pass(200);
        assertThat(newest()).isEqualTo(counts ? GAP : PAST);
    }

    @ParameterizedTest
    @CsvSource({"64, 0", "65, 500"})
    void sixtyFiveRightRecordsOutvoteAnyRun(int right, long outliers) {
        repeat(GAP, 500);
        repeat(PAST, right);

        assertThat(split.metric("numOutliers")).isEqualTo(outliers);
    }

    @ParameterizedTest
    @CsvSource({"900000, 1", "900001, 0"})
    void recordsMoreThanMaxAheadTooLateHaveNoVote(long behind, int objections) {
        split.send(GAP, PAST - behind).pass(30 * SECOND);

        assertThat(newest()).isEqualTo(objections == 1 ? PAST : GAP);
    }

    @Test
    void aStrayRecordDoesNotKeepADenseSplitFromCatchingUp() {
        split.send(GAP, GAP + 500, GAP + 1000, GAP + 1500, GAP + 2000, GAP + 1, GAP + 2, GAP + 3);

        assertThat(split.pass(1200).watermark() + 1).isEqualTo(GAP + 2000);
    }

    @Test
    void aWrongRunDoesNotCountBecauseRightTimesHaveReachedItsStart() {
        split.send(GAP, GAP + 500, GAP + 1000, GAP + 1500, GAP + 2000, GAP + 1, GAP + 2, GAP + 3, GAP + 4);

        assertThat(split.pass(1200).watermark() + 1).isEqualTo(GAP + 4);
    }

    @Test
    void aJumpBeyondTheClockCountsAsTheClockAfterTwentySeconds() {
        split.send(NOW + 10 * MINUTE).pass(20 * SECOND);
        assertThat(newest()).isEqualTo(PAST);

        split.pass(200);
        assertThat(newest()).isEqualTo(split.clock().now());
    }

    @Test
    void timeStopsFollowingTheClockWhenRecordsObject() {
        split.send(NOW + 10 * MINUTE).pass(21 * SECOND);
        long counted = newest();

        split.send(counted - MINUTE).pass(MINUTE);
        assertThat(newest()).isEqualTo(counted);
    }

    @ParameterizedTest
    @CsvSource({"900000, 0", "900001, 1"})
    void maxAheadIsFifteenMinutes(long ahead, long outliers) {
        long time = split.clock().now() + ahead;

        assertThat(split.send(time).metric("numOutliers")).isEqualTo(outliers);
        split.pass(20 * MINUTE);
        assertThat(newest()).isEqualTo(outliers == 0 ? time : PAST);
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
    void aClockThatWasNeverSetHasHalfAVote() {
        assertThat(Split.of(lagging(0)).send(PAST, 5, PAST).pass(1200).watermark())
                .isEqualTo(PAST - 1);
        assertThat(Split.of(lagging(0)).send(PAST, 5, 5).pass(1200).watermark()).isEqualTo(4);
        assertThat(Split.of(lagging(0)).send(DAY, 5).pass(1200).watermark()).isEqualTo(4);
    }

    @Test
    void ordinaryRecordsReadNoClock() {
        long readsBefore = split.clock().reads();
        for (int i = 0; i < 50_000; i++) {
            split.send(PAST + i * 100L);
        }

        assertThat(split.clock().reads()).isEqualTo(readsBefore);
        assertThat(split.tick().watermark()).isNotEqualTo(NONE);
    }
}
