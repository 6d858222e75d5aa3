package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How long a jump waits when no records follow it, and what is not silence. */
class SilenceTest {
    private static final long GAP = PAST + DAY;

    private final Subtask subtask = new Subtask(lagging(0));
    private final Split split = subtask.open().startAt(PAST);

    /** The silence from the first tick until the time counts, while {@code eachTick} runs. */
    private long silenceUntil(long time, Runnable eachTick) {
        long silence = -Subtask.TICK;
        while (split.watermark() < time - 1 && silence < HOUR) {
            eachTick.run();
            split.pass(Subtask.TICK);
            silence += Subtask.TICK;
        }
        return silence;
    }

    @ParameterizedTest
    @CsvSource({"14, 1000", "15, 10000"})
    void sixteenRecordsMakeASplitBusy(int before, long silence) {
        split.burst(PAST, before).send(GAP);

        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(silence);
    }

    @ParameterizedTest
    @CsvSource({"800, 10000", "1000, 1000"})
    void aPauseOfASecondMakesItSlowAgain(long pause, long silence) {
        split.burst(PAST, 100).pass(pause).send(GAP);

        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(silence);
    }

    @ParameterizedTest
    @CsvSource({"1800, 1000", "1801, 10000"})
    void aBatchThatAgreesWithTheClockNeedsOnlyASecond(long transit, long silence) {
        long time = split.clock().now() - transit;
        split.burst(time - 19, 20);

        assertThat(silenceUntil(time, () -> {})).isEqualTo(silence);
    }

    @Test
    void aJumpThatTheLastRecordOpposedNeedsTheLongestSilenceAndAQuorum() {
        split.burst(GAP, 18).send(PAST);
        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(25 * SECOND);

        split.burst(GAP + DAY, 17).send(GAP + 17);
        assertThat(silenceUntil(GAP + DAY, () -> {})).isEqualTo(HOUR);
    }

    @ParameterizedTest
    @CsvSource({"0", "100"})
    void waitingForATurnIsNotSilenceUntilItsLimit(int before) {
        Split other = subtask.open();
        split.burst(PAST, before).send(GAP);

        assertThat(silenceUntil(GAP, () -> other.burst(PAST, 20))).isEqualTo(25 * SECOND);
    }

    @ParameterizedTest
    @CsvSource({"0, 1000", "100, 25000"})
    void aSlowLiveSplitIsNotWaitingForATurn(int before, long silence) {
        Split other = subtask.open();
        long now = split.clock().now();
        split.burst(PAST, before).send(now);

        assertThat(silenceUntil(now, () -> other.burst(PAST, 20))).isEqualTo(silence);
    }

    @Test
    void aBusySplitKeepsItsPatienceWhenTheOthersAreSlow() {
        Split other = subtask.open();
        split.burst(PAST, 100).send(GAP).pass(2 * SECOND);
        other.send(PAST);

        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(8 * SECOND);
    }

    @Test
    void backpressureIsNotSilence() {
        split.send(GAP);
        subtask.backpressure(HOUR);

        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(800);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aPauseForAlignmentIsNotSilenceAndTheJumpIsAnsweredAfterIt(boolean wholeSource) {
        Split paused = wholeSource ? subtask.main() : split;
        paused.setPaused(true);
        split.send(GAP).pass(HOUR);
        paused.setPaused(false);

        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(800);
    }

    @Test
    void aStalledTaskAddsHalfASecondAtMost() {
        split.send(GAP).tick();
        subtask.stall(30 * SECOND).tick();

        assertThat(silenceUntil(GAP, () -> {})).isEqualTo(400);
    }
}
