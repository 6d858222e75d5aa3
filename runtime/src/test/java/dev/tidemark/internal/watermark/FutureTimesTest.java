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
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** For each rule on times near and beyond the clock, a stream that loses records or stalls without it. */
class FutureTimesTest {
    @RegisterExtension
    final Log log = new Log();

    private final Split split = Split.of(lagging(0));

    private Feed live(long transit) {
        return new Feed(split, NOW - 100 - transit, 100, 100);
    }

    private double behindClock() {
        return (double) split.clock().now() - 1 - split.watermark();
    }

    @Test
    void aProducerThatIsSlightlyFastIsNeitherHeldNorWarnedAbout() {
        Feed feed = live(-700);
        for (int tick = 0; tick < 300; tick++) {
            assertThat(feed.right(2).trail()).isZero();
            assertThat(split.metric("heldMillis")).isZero();
        }

        assertThat(log.lines()).isEmpty();
    }

    @Test
    void recordsThatTakeSecondsToArriveAreStillLive() {
        assertThat(live(2800).right(2).trail()).isZero();
    }

    @Test
    void thoseThatTakeHalfAMinuteAreNotSoAWrongTimeCannotPassForThePresent() {
        assertThat(live(30 * SECOND).right(50).offBy(25 * SECOND, 1).right(50).lost())
                .isZero();
    }

    @Test
    void aRunThatIsSecondsBeyondTheClockWaitsForIt() {
        assertThat(live(5 * SECOND).right(50).offBy(30 * SECOND, 40).right(100).lost())
                .isZero();
    }

    @Test
    void aRunThatIsMinutesBeyondTheClockDoesNotCountEvenIfSilenceFollows() {
        Feed feed = live(30 * SECOND).right(50).offBy(2 * MINUTE, 150).silence(15 * SECOND);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void norDoesItBackAWrongTimeBeforeIt() {
        Feed backlog = new Feed(split.startAt(PAST), PAST, 100, 100).right(50).offBy(DAY, 1);

        assertThat(backlog.at(NOW + DAY, 50).right(10).lost()).isZero();
    }

    @Test
    void aStrayRecordDoesNotMoveABacklogToTheClockHoweverLongThePause() {
        Feed backlog = new Feed(split.startAt(PAST), PAST, 100, 1);

        assertThat(backlog.at(NOW + DAY, 1).silence(HOUR).right(10).lost()).isZero();
    }

    @Test
    void norDoesItCountWhenTheClockGetsThereDuringAnOutage() {
        Feed feed = live(0).right(50).offBy(10 * MINUTE, 1).silence(30 * MINUTE);

        assertThat(feed.right(10).lost()).isZero();
    }

    @Test
    void oneThatIsOnlySecondsFastDoes() {
        live(0).right(50).offBy(5 * SECOND, 1).silence(21 * SECOND);

        assertThat(split.watermark()).isEqualTo(NOW + 10 * SECOND - 1);
    }

    @Test
    void aTestThatEndsWithSuchATimeWaitsOnlyForTheClock() {
        split.send(NOW, NOW + 100).pass(Subtask.TICK).send(NOW + 5 * SECOND);

        assertThat(split.pass(5 * SECOND).watermark()).isEqualTo(NOW + 5 * SECOND - 1);
    }

    @Test
    void aFastProducerThatSendsOnceAnHourMovesTimeEachHour() {
        for (int hour = 0; hour < 4; hour++) {
            long time = split.clock().now() + 2 * MINUTE;

            assertThat(split.send(time).pass(6 * MINUTE).watermark()).isEqualTo(time - 1);
            split.pass(54 * MINUTE);
        }
    }

    @Test
    void aProducerThatTurnsSecondsFastIsFollowed() {
        assertThat(live(0).right(50).offBy(30 * SECOND, 220).trail()).isEqualTo(-30.0 * SECOND);
        assertThat(split.metric("heldMillis")).isZero();
    }

    @Test
    void oneThatTurnsAnHourFastIsReplacedByTheClockWithAWarning() {
        live(0).right(50).offBy(HOUR, 210);

        assertThat(behindClock()).isBetween(0.0, 100.0);
        assertThat(split.metric("heldMillis")).isGreaterThan(20 * SECOND);
        assertThat(log.lines())
                .filteredOn(line -> line.contains("follows this machine's clock"))
                .hasSize(1);
    }

    @Test
    void aSplitWhoseOnlyRecordIsInTheFutureHoldsTheOthersForFiveMinutes() {
        split.send(NOW + HOUR).pass(5 * MINUTE + SECOND);

        assertThat(behindClock()).isZero();
    }

    @Test
    void timeStopsFollowingTheClockAtTheFirstRightRecord() {
        live(0).offBy(HOUR, 250);
        long right = split.clock().now();

        assertThat(split.send(right).pass(MINUTE).watermark()).isEqualTo(right - 1);
    }

    @Test
    void aRightRecordInEachShortSplitKeepsThemFromIt() {
        Subtask subtask = new Subtask(lagging(0));
        for (int i = 0; i < 30; i++) {
            Split file = subtask.open().send(subtask.clock().now() - 1500).pass(Subtask.TICK);
            subtask.close(file.burst(NOW + HOUR, 50).pass(SECOND));

            assertThat(file.late()).isEmpty();
        }
    }
}
