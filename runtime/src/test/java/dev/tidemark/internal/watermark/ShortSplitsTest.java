package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Splits that end before their first record can count, as small files do. */
class ShortSplitsTest {
    private final Subtask subtask = new Subtask(lagging(0).withIdleness(Duration.ofMinutes(1)));

    private Split readFile(long start, long... more) {
        Split file = subtask.open().burst(start, 50).send(more).pass(400);
        subtask.close(file);
        return file;
    }

    @Test
    void twelveInTurnAdvanceWhileTheyAreReadAndAfterwards() {
        for (int i = 0; i < 12; i++) {
            readFile(PAST + i * MINUTE);
        }

        assertThat(subtask.watermark()).isGreaterThanOrEqualTo(PAST + 8 * MINUTE);
        assertThat(subtask.pass(11 * SECOND).watermark()).isEqualTo(PAST + 11 * MINUTE + 48);
    }

    @Test
    void aWrongTimeAtTheEndOfEachCostsNothing() {
        for (int i = 0; i < 12; i++) {
            assertThat(readFile(PAST + i * MINUTE, PAST + DAY).late()).isEmpty();
        }

        assertThat(subtask.watermark()).isBetween(PAST + 8 * MINUTE, PAST + 12 * MINUTE);
    }

    @Test
    void aSplitThatIsStillOpenHoldsThemBackUntilItIsIdle() {
        subtask.open().startAt(PAST);
        Split ahead = subtask.open().startAt(PAST + DAY);
        readFile(PAST + HOUR);
        subtask.close(ahead);

        assertThat(subtask.pass(30 * SECOND).watermark()).isEqualTo(PAST - 1);
        subtask.pass(MINUTE);
        readFile(PAST + 2 * DAY);
        assertThat(subtask.pass(11 * SECOND).watermark()).isEqualTo(PAST + 2 * DAY + 48);
    }

    @Test
    void aNewSplitIsNotOvertakenByWhatEndedBeforeIt() {
        readFile(PAST + HOUR);
        subtask.open().send(PAST);
        subtask.open().burst(PAST + 2 * HOUR, 50);

        assertThat(subtask.pass(30 * SECOND).watermark()).isEqualTo(PAST - 1);
    }

    @Test
    void whatFlinkWouldNeverHaveSeenDoesNotCount() {
        subtask.close(subtask.open().burst(PAST, 50));

        assertThat(subtask.pass(30 * SECOND).watermark()).isEqualTo(NONE);
    }

    @Test
    void theMainGeneratorIsSilentWhileNoSplitHasEnded() {
        subtask.open().startAt(PAST);

        assertThat(subtask.main().emitted()).isEmpty();
    }
}
