package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.Watermarks;
import dev.tidemark.testing.Feed;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** For each rule on the timestamps that a source gives its records, a stream that loses records or stalls without it. */
class SourceStampsTest {
    private final Split split = Split.of(lagging(0));
    private final Feed feed = new Feed(split, PAST, 100, 10).stamped(0);

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void aRunOfSecondsThatIsMinutesBeyondItsStampsCostsNothing(Watermarks mode) {
        Feed stamped = new Feed(Split.of(lagging(0).withWatermarks(mode)), PAST, 10, 10).stamped(0);

        assertThat(stamped.right(200).offBy(2 * MINUTE, 1500).right(200).lost()).isZero();
    }

    @Test
    void oneRightRecordInTenIsEnough() {
        for (int i = 0; i < 1000; i++) {
            feed.right(1).offBy(8 * HOUR, 9);
        }

        assertThat(feed.lost()).isZero();
        assertThat(feed.trail()).as("nine right records").isLessThan(10 * SECOND);
        assertThat(split.metric("numOutliers")).isEqualTo(8991);
    }

    @Test
    void alsoAfterARunSoLongThatTheRightRecordAgreesWithItsStart() {
        feed.right(200).offBy(2 * MINUTE, 1500).right(1).silence(30 * SECOND);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void stampsThatAreSecondsSlowDelayNothing() {
        feed.right(200).gap(30 * DAY).stamped(3 * SECOND).right(540);

        assertThat(feed.trail()).isZero();
    }

    @Test
    void stampsThatNeverAgreedDelayNothing() {
        assertThat(feed.stamped(3 * HOUR).right(120).trail()).isZero();
    }

    @Test
    void norDoThoseOfAnImportThatWereOnlyEverTooLate() {
        assertThat(feed.stamped(-DAY)
                        .right(200)
                        .gap(DAY)
                        .stamped(HOUR)
                        .right(540)
                        .trail())
                .isZero();
    }

    @Test
    void stampsThatStopAgreeingDelayOneLeapAndThenNoMore() {
        feed.right(200).stamped(3 * HOUR).gap(DAY).right(2020);
        assertThat(feed.trail()).isZero();

        assertThat(feed.gap(DAY).right(540).trail()).isZero();
    }

    @Test
    void theyDoNotDelayTimesThatFollowOn() {
        assertThat(feed.right(200).stamped(3 * HOUR).right(20).trail()).isZero();
    }

    @Test
    void norLiveData() {
        Feed live = new Feed(split, NOW - 3 * SECOND, 3 * SECOND, 3 * SECOND).stamped(0);
        live.right(1).stamped(3 * HOUR).right(1);

        assertThat(live.trail()).isZero();
    }

    @Test
    void aStuckClockDoesNotKeepTheOthersFromOutlastingTheirStamps() {
        feed.right(200).stamped(3 * HOUR);
        long stuck = feed.time();
        feed.gap(DAY);
        for (int i = 0; i < 220; i++) {
            feed.right(9).at(stuck, 1);
        }

        assertThat(feed.trail()).isLessThan(SECOND);
    }

    @Test
    void aTimeThatIsLeftOutGetsItsAnswerBeforeItsSplitGoesIdle() {
        Feed idling = new Feed(Split.of(lagging(0).withIdleness(Duration.ofSeconds(2))), PAST, 100, 10);
        idling.stamped(0).right(200).stamped(3 * HOUR).gap(DAY).right(10).silence(MINUTE);

        assertThat(idling.trail()).isZero();
    }

    @Test
    void withoutTheGuardTheyPlayNoPart() {
        Split unguarded = Split.of(lagging(0).withoutOutlierGuard());
        unguarded.sendStamped(PAST, PAST).sendStamped(PAST + HOUR, PAST + 1).pass(Subtask.TICK);

        assertThat(unguarded.watermark()).isEqualTo(PAST + HOUR - 1);
    }
}
