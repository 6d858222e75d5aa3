package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a run of times that are left out moves time after all, and how far. */
class LeftOutTimesTest implements GuardObserver<Long> {
    private static final long START = 7 * SECOND;

    private final LeftOutTimes<Long> run = new LeftOutTimes<>(GuardRule.periodic(5 * SECOND));
    private final List<Long> followed = new ArrayList<>();

    @Override
    public void onOutliers(@Nullable Long first, long time, long ahead, long records) {
        throw new AssertionError("The guard names outliers, not the run.");
    }

    @Override
    public void onFollowingClock(@Nullable Long latest, long time, long ahead) {
        followed.add(ahead);
    }

    /** All records but one come before the first tick, and the last before the second. */
    private long lastFor(long millis, int records, long time, boolean isFar) {
        for (int i = 1; i < records; i++) {
            run.add(time, time, isFar);
        }
        run.onTick(START, NOW, true, this);
        run.add(time, time, isFar);
        return run.onTick(START + millis, NOW, true, this);
    }

    @ParameterizedTest
    @CsvSource({"19999, false", "20000, true"})
    void futureTimesGiveWayToTheClockAfterTwentySeconds(long millis, boolean givesWay) {
        assertThat(lastFor(millis, 16, NOW + HOUR, true)).isEqualTo(millis);

        assertThat(run.counts(NOW, false, PAST)).isEqualTo(givesWay ? NOW : NONE);
        assertThat(run.holdsBack(PAST)).isEqualTo(!givesWay);
        assertThat(followed).isEqualTo(givesWay ? List.of(HOUR) : List.of());
    }

    @Test
    void fewerThanSixteenMoveTimeOnlyAtTheClocksPace() {
        lastFor(20 * SECOND, 15, NOW + HOUR, true);

        assertThat(run.counts(NOW, false, PAST)).isEqualTo(PAST);
    }

    @ParameterizedTest
    @CsvSource({"15, false", "16, true"})
    void aLastingRunThatOnlyItsStampsSpeakAgainstCountsIfItHasSixteen(int records, boolean counts) {
        lastFor(20 * SECOND, records, PAST + DAY, false);

        assertThat(run.counts(NOW, false, PAST)).isEqualTo(counts ? PAST + DAY : NONE);
    }

    @Test
    void aTimeThatTheClockHasReachedIsNoLongerInTheFuture() {
        lastFor(20 * SECOND, 2, NOW, false);

        assertThat(run.counts(NOW, true, PAST)).isEqualTo(NOW);
        assertThat(followed).isEmpty();
    }

    @Test
    void aRunHoldsNothingBackOnceItsTimeCounts() {
        run.add(PAST, PAST, false);

        assertThat(run.holdsBack(PAST - 1)).isTrue();
        assertThat(run.holdsBack(PAST)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"5000, 0", "5001, 5001"})
    void itsTimeIsItsHighestUnlessTheNextIsOverTheLagBehind(long behind, long setBack) {
        run.add(PAST, PAST, false);
        run.add(PAST - behind, PAST - behind, false);

        assertThat(run.counts(NOW, true, NONE)).isEqualTo(PAST - setBack);
    }
}
