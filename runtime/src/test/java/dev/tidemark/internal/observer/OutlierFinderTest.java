package dev.tidemark.internal.observer;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Feed;
import dev.tidemark.testing.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which records are named as outliers. */
class OutlierFinderTest {
    private final Split split = Split.of(lagging(0).withOnLate(OnLate.IGNORE));

    private long outliers() {
        return split.metric("numOutliers");
    }

    @ParameterizedTest
    @CsvSource({"100, 1", "100, 40", "3000, 1", "3000, 40", "3600000, 1", "3600000, 3"})
    void aRunIsFoundInDenseAndInSparseData(long spacing, int run) {
        new Feed(split, PAST, spacing, 1).right(1100).offBy(30 * DAY, run).right(100);

        assertThat(outliers()).isEqualTo(run);
    }

    @Test
    void alsoBeforeTheFirstTick() {
        new Feed(split, PAST, HOUR, 0).right(10).offBy(30 * DAY, 3).right(10);

        assertThat(outliers()).isEqualTo(3);
    }

    @Test
    void alsoWhileALargerRealGapIsWaiting() {
        new Feed(split.startAt(PAST), PAST, 100, 0)
                .gap(DAY)
                .right(50)
                .offBy(HOUR, 1)
                .right(100);

        assertThat(outliers()).isOne();
    }

    @Test
    void aStragglerDoesNotMakeOutliersOfTheRecordsAfterARealGap() {
        split.startAt(PAST).burst(PAST + DAY, 100).send(PAST).burst(PAST + DAY + 100, 100);

        assertThat(outliers()).isZero();
    }

    @Test
    void norOfASplitsFirstRecords() {
        split.burst(PAST, 100).send(PAST - MINUTE).burst(PAST + 100, 100);

        assertThat(outliers()).isZero();
    }

    @Test
    void onlyALeapThatTheStreamCarriesOnWithoutIsOne() {
        split.send(PAST, PAST + HOUR, PAST + 2 * HOUR, PAST + 3 * HOUR, PAST + 90 * MINUTE);
        assertThat(outliers()).as("behind the record before too").isZero();

        split.send(PAST + 9 * HOUR, PAST + 4 * HOUR);
        assertThat(outliers()).isOne();
    }

    @Test
    void neitherSlightDisorderNorAnUnsetClockMakesOne() {
        split.send(PAST + SECOND, PAST, 5, 6, 7);

        assertThat(outliers()).isZero();
    }
}
