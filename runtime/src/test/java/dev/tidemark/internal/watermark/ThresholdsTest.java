package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.internal.convert.UnitGuess;
import dev.tidemark.testing.ManualClock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numbers in docs/outlier-guard.md, each from both sides and to the millisecond. */
class ThresholdsTest {
    private static final GuardRule RULE = GuardRule.periodic(0);

    private final ManualClock clock = new ManualClock();
    private final List<Long> outliers = new ArrayList<>();
    private OutlierGuard<Long> guard = guard(RULE);

    private OutlierGuard<Long> guard(GuardRule rule) {
        return new OutlierGuard<>(rule, clock, (first, time, ahead, records) -> outliers.add(time));
    }

    private void send(long... times) {
        for (long time : times) {
            guard.onRecord(time, time, NONE);
        }
    }

    private long tickAfter(long millis) {
        clock.advance(millis);
        guard.onTick(false);
        return guard.newest();
    }

    /** Sends 100 records that end at this time, and lets them count. */
    private void runUpTo(long last, long spacing, boolean isStamped) {
        for (long time = last - 99 * spacing; time <= last; time += spacing) {
            guard.onRecord(time, time, isStamped ? time : NONE);
        }
        assertThat(tickAfter(0)).isEqualTo(last);
    }

    private void haveAWrongTime() {
        runUpTo(PAST, 1, false);
        send(PAST + DAY, PAST);
        tickAfter(0);
    }

    @ParameterizedTest
    @CsvSource({"1, 60000, true", "1, 60001, false", "60000, 480000, true", "60000, 480001, false"})
    void aGapIsSmallUpToAMinuteOrEightUsualOnes(long spacing, long gap, boolean counts) {
        runUpTo(PAST, spacing, false);
        send(PAST + gap);

        assertThat(tickAfter(0)).isEqualTo(counts ? PAST + gap : PAST);
    }

    @Test
    void usualGapsAreClimbedWithoutATickOnlyWhileThePeriodicSplitIsInOrder() {
        runUpTo(PAST, MINUTE, false);
        send(PAST + MINUTE);
        assertThat(guard.newest()).isEqualTo(PAST + MINUTE);

        guard = guard(GuardRule.punctuated(0, SECOND));
        runUpTo(PAST, MINUTE, false);
        send(PAST + MINUTE);
        assertThat(guard.newest()).isEqualTo(PAST);
    }

    @ParameterizedTest
    @CsvSource({"299999, false", "300000, true"})
    void aWrongTimeIsRememberedForFiveMinutes(long pause, boolean counts) {
        haveAWrongTime();
        clock.advance(pause - 1);
        send(PAST + 1);
        tickAfter(0);
        send(PAST + MINUTE);

        assertThat(tickAfter(1)).isEqualTo(counts ? PAST + MINUTE : PAST + 1);
    }

    @Test
    void orNotAtAllByTheRuleThatMeasuresDisorder() {
        guard = guard(RULE.withoutMemory());
        haveAWrongTime();
        send(PAST + MINUTE);

        assertThat(tickAfter(0)).isEqualTo(PAST + MINUTE);
    }

    @ParameterizedTest
    @CsvSource({"19999, false", "20000, true"})
    void aLeapCountsAfterTwentySecondsOfSilence(long silence, boolean counts) {
        runUpTo(PAST, 1, false);
        send(PAST + DAY);
        tickAfter(0);

        assertThat(tickAfter(silence)).isEqualTo(counts ? PAST + DAY : PAST);
    }

    @ParameterizedTest
    @CsvSource({"999, false", "1000, true"})
    void alsoBetweenASplitsFirstTwoRecordsButThenAfterOneSecond(long silence, boolean counts) {
        send(PAST, PAST + HOUR);
        tickAfter(0);

        assertThat(tickAfter(silence)).isEqualTo(counts ? PAST + HOUR : PAST);
    }

    @ParameterizedTest
    @CsvSource({"3000, true", "3001, false"})
    void aLeapEndsAtThePresentIfItIsThreeSecondsOldAtMost(long age, boolean counts) {
        haveAWrongTime();
        tickAfter(2 * SECOND);
        long time = clock.now() - age;
        send(time);

        assertThat(tickAfter(0)).isEqualTo(counts ? time : PAST);
    }

    @ParameterizedTest
    @CsvSource({"1000, true", "1001, false"})
    void aLeapMayEndASecondBeyondTheClock(long ahead, boolean counts) {
        runUpTo(NOW - 30 * SECOND, 1, false);
        send(NOW + ahead);

        assertThat(tickAfter(0)).isEqualTo(counts ? NOW + ahead : NOW - 30 * SECOND);
    }

    @ParameterizedTest
    @CsvSource({"60000, 0", "60001, 1"})
    void aTimeOverAMinuteBeyondTheClockIsAnOutlierAtOnce(long ahead, int named) {
        runUpTo(NOW, 1, false);
        send(NOW + ahead);

        assertThat(outliers).hasSize(named);
    }

    @ParameterizedTest
    @CsvSource({"60001, 61001, true", "60000, 61001, false", "60001, 61000, false"})
    void aStampSpeaksAgainstATimeThatLeapsOverAMinuteBeyondIt(long beyondStamp, long leap, boolean speaks) {
        assertThat(RULE.leapsFromStamp(PAST + leap, PAST + leap - beyondStamp, PAST))
                .isEqualTo(speaks);
    }

    @ParameterizedTest
    @CsvSource({"-60001, false", "-60000, true", "60000, true", "60001, false"})
    void aStampAgreesWithinAMinuteEitherWay(long difference, boolean agrees) {
        assertThat(GuardRule.fitsStamp(PAST, PAST + difference)).isEqualTo(agrees);
    }

    @ParameterizedTest
    @CsvSource({"19999, false", "20000, true"})
    void aTimeThatItsStampSpeaksAgainstWaitsTwentySeconds(long silence, boolean counts) {
        runUpTo(PAST, 1, true);
        guard.onRecord(PAST + DAY, PAST + DAY, PAST);
        tickAfter(0);

        assertThat(tickAfter(silence)).isEqualTo(counts ? PAST + DAY : PAST);
    }

    @Test
    void inAChangelogOnlyTheClockSpeaksAgainstATime() {
        guard = guard(RULE.goingByClockAlone());
        runUpTo(PAST, 1, false);
        send(PAST + DAY, PAST, PAST, NOW + DAY);

        assertThat(tickAfter(0)).isEqualTo(PAST + DAY);
    }

    @Test
    void aClockIsUnsetIfItIsBeforeTheFirstDateThatTellsAUnit() {
        long first = UnitGuess.FIRST_MILLI;

        assertThat(Millis.isFromUnsetClock(first - 1, first)).isTrue();
        assertThat(Millis.isFromUnsetClock(first, first + 1)).isFalse();
        assertThat(Millis.isFromUnsetClock(0, first - 1)).isFalse();
    }
}
