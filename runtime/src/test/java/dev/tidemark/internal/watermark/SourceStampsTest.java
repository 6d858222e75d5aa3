package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceStampsTest {
    private final Split split = Split.of(lagging(0));

    private long newestAfterSilence() {
        return split.pass(30 * SECOND).watermark() + 1;
    }

    @ParameterizedTest
    @CsvSource({"1000, 1000, 0", "1001, 0, 1"})
    void aTimeMoreThanAStepBeyondItsStampCountsAsTheStamp(long ahead, long countsAs, long outliers) {
        long stamp = PAST + MINUTE;
        split.sendStamped(PAST, PAST).sendStamped(stamp + ahead, stamp);

        assertThat(newestAfterSilence()).isEqualTo(stamp + countsAs);
        assertThat(split.metric("numOutliers")).isEqualTo(outliers);
    }

    @Test
    void theTimeThatRecordsTakeToBeStoredIsTakenOff() {
        split.sendStamped(PAST, PAST + 30 * SECOND).sendStamped(PAST + HOUR, PAST + 35 * SECOND);

        assertThat(newestAfterSilence()).isEqualTo(PAST + 5 * SECOND);
    }

    @Test
    void wrongTimesCannotCreepAheadStepByStep() {
        split.sendStamped(PAST, PAST).pass(2 * SECOND);
        for (int i = 1; i <= 100; i++) {
            split.sendStamped(PAST + i * 50L, PAST + i);
        }

        assertThat(newestAfterSilence()).isEqualTo(PAST + SECOND);
    }

    @ParameterizedTest
    @CsvSource({"9800, false", "10000, true"})
    void stampsThatHaveStoodStillForTenSecondsAreNotTrusted(long still, boolean timeCounts) {
        split.sendStamped(PAST, PAST).sendStamped(PAST, PAST + 1).pass(still).sendStamped(PAST + HOUR, PAST + 1);

        assertThat(newestAfterSilence()).isEqualTo(timeCounts ? PAST + HOUR : PAST);
    }

    @Test
    void aLateRecordEarnsThemNoTrust() {
        split.sendStamped(PAST, PAST - MINUTE).pass(2 * SECOND).sendStamped(PAST - MINUTE, PAST - MINUTE + 1);
        split.sendStamped(PAST + HOUR, PAST + HOUR - MINUTE);

        assertThat(newestAfterSilence()).isEqualTo(PAST + HOUR);
    }

    @Test
    void withoutTheGuardTheyPlayNoPart() {
        Split unguarded = Split.of(lagging(0).withoutOutlierGuard());
        unguarded.sendStamped(PAST, PAST).sendStamped(PAST + HOUR, PAST + 1).tick();

        assertThat(unguarded.watermark()).isEqualTo(PAST + HOUR - 1);
    }
}
