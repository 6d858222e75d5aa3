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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Streams on which a guard could hold time back where a lambda would not. */
class NoStallsTest {
    private final Split split = Split.of(lagging(0));

    @Test
    void sixDailyRecordsAndThenSilence() {
        for (int day = 0; day < 6; day++) {
            split.send(PAST + day * DAY);
        }

        assertThat(split.pass(1200).watermark()).isEqualTo(PAST + 5 * DAY - 1);
    }

    @Test
    void aBurstFromAProducerThatIsThreeSecondsFast() {
        split.burst(NOW + 3 * SECOND, 100);

        assertThat(split.pass(200).watermark()).isEqualTo(NOW + 3 * SECOND + 98);
    }

    @Test
    void hourlyLiveRecordsJustAheadOfTheClock() {
        for (int hour = 0; hour < 3; hour++) {
            long time = split.clock().now() + 50;
            assertThat(split.send(time).pass(1200).watermark()).isEqualTo(time - 1);
            split.pass(HOUR - 1200);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {10, 700, 2000, 15_000})
    void producersTenMinutesFastCountAsTheClock(long spacing) {
        for (long passed = 0; passed < 30 * MINUTE; passed += spacing) {
            split.send(split.clock().now() + 10 * MINUTE).pass(spacing);
            if (passed > 30 * SECOND) {
                assertThat(split.watermark())
                        .isBetween(
                                split.clock().now() - 30 * SECOND, split.clock().now());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {10, 500, 1000})
    void twoRecordsInFiveFrom1970(long spacing) {
        for (int i = 0; i < 30 * SECOND / spacing; i++) {
            split.send(i % 5 < 2 ? i : PAST + i).pass(spacing);
        }

        assertThat(split.watermark()).isGreaterThanOrEqualTo(PAST - 1);
    }

    @Test
    void mostRecordsOfLiveDataFromAClockThatIsStuck() {
        Feed minority = new Feed(split.startAt(PAST), split.clock().now(), 300, 100);
        for (int i = 0; i < 1010; i++) {
            minority.right(1).at(PAST, 2);
            if (i == 900) {
                assertThat(split.watermark()).as("the others may be wrong").isEqualTo(PAST - 1);
            }
        }

        assertThat(minority.trail()).isLessThan(SECOND);
    }

    @Test
    void aSparseReplayAtARecordASecondWithStragglers() {
        for (int i = 0; i < 200; i++) {
            split.send(PAST + i * HOUR - (i % 20 == 19 ? 5 * HOUR : 0)).pass(SECOND);
        }

        assertThat(split.watermark()).isEqualTo(PAST + 198 * HOUR - 1);
    }

    @Test
    void aLagThatIsTooSmallStillStarts() {
        for (int i = 0; i < 3000; i++) {
            split.send(PAST + i * 100L - i * 7919L % (8 * SECOND)).pass(1);
        }

        assertThat(split.watermark()).isGreaterThan(PAST + 290 * SECOND);
    }

    @Test
    void punctuatedWatermarksCrossAGapWithTicksTurnedOff() {
        Split unticked = new Subtask(lagging(0).withWatermarks(Watermarks.PUNCTUATED))
                .tickingEvery(0)
                .open();
        for (int i = 0; i < 300; i++) {
            unticked.send(PAST + i * SECOND + (i < 10 ? 0 : DAY)).pass(10);
        }

        assertThat(unticked.watermark()).isEqualTo(PAST + DAY + 299 * SECOND - 1);
    }

    @Test
    void longTickIntervalsStillMeasureSilence() {
        Split rarelyTicked = new Subtask(lagging(0)).tickingEvery(5 * SECOND).open();

        assertThat(rarelyTicked.burst(PAST, 100).pass(15 * SECOND).watermark()).isEqualTo(PAST + 98);
    }

    @Test
    void aClockThatStepsBackLosesNothingAndTimeGoesOn() {
        for (int i = 0; i < 1000; i++) {
            split.clock().stepWall(i == 300 ? -2 * MINUTE : 0);
            split.send(NOW + i * SECOND + (i % 50 == 49 ? 8 * HOUR : 0)).pass(SECOND);
        }

        assertThat(split.late()).isEmpty();
        assertThat(split.watermark()).isGreaterThan(split.clock().now() - 30 * SECOND);
    }
}
