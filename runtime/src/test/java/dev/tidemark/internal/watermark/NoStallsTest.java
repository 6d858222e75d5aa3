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

import dev.tidemark.Watermarks;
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

        assertThat(split.pass(2800).watermark()).isEqualTo(NONE);
        assertThat(split.pass(400).watermark()).isEqualTo(NOW + 3 * SECOND + 98);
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
    void everyOtherRecordFrom1970(long spacing) {
        for (int i = 0; i < 10 * SECOND / spacing; i += 2) {
            split.send(i).pass(spacing).send(PAST + i).pass(spacing);
        }

        assertThat(split.watermark()).isGreaterThanOrEqualTo(PAST - 1);
    }

    @Test
    void everyOtherRecordFromAClockThatIsStuck() {
        for (int i = 0; i < 15_500; i++) {
            split.send(PAST).pass(10).send(PAST + DAY + i).pass(10);
            if (i == 1000) {
                assertThat(split.watermark()).as("half of them may be wrong").isEqualTo(PAST - 1);
            }
        }

        assertThat(split.watermark()).isGreaterThan(PAST + DAY);
    }

    @Test
    void everyOtherRecordOfALiveStreamFromTheWrongZone() {
        for (int i = 0; i < 2000; i++) {
            split.send(split.clock().now() - 8 * HOUR, split.clock().now()).pass(1);
        }

        assertThat(split.watermark()).isEqualTo(split.clock().now() - 2);
    }

    @Test
    void oneRecordASecondCountsAboutASecondLater() {
        for (int i = 0; i < 100; i++) {
            split.send(PAST + i * MINUTE).pass(SECOND);
        }

        assertThat(split.watermark()).isGreaterThanOrEqualTo(PAST + 98 * MINUTE - 1);
    }

    @Test
    void aSparseReplayTrailsByAboutASecondOfReading() {
        long furthest = 0;
        for (int i = 0; i < 10_000; i++) {
            split.send(PAST + i * HOUR).pass(1);
            furthest = i < 1200 ? 0 : Math.max(furthest, (PAST + i * HOUR - 1 - split.watermark()) / HOUR);
        }

        // At one record a millisecond. Flink's own watermark is up to one tick old too.
        assertThat(furthest).isEqualTo(SECOND + Subtask.TICK - 1);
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
