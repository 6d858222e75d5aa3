package dev.tidemark.internal.observer;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Records that are in order within their split, and behind the subtask's watermark. */
class LateAcrossSplitsTest {
    @RegisterExtension
    final Log log = new Log();

    @Test
    void thoseOfASplitThatWakesAreCountedAndIdlenessIsNamed() {
        Subtask subtask = new Subtask(lagging(0).withIdleness(Duration.ofSeconds(3)));
        Split busy = subtask.open();
        Split resting = subtask.open().startAt(PAST);
        for (int second = 0; second < 10; second++) {
            busy.send(PAST + HOUR + second).pass(SECOND);
        }
        resting.burst(PAST + 1, 500);

        assertThat(resting.late()).hasSize(500);
        assertThat(subtask.metric("numLateRecords")).isEqualTo(500);
        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("1 h behind", "while it was idle", "raise idleness");
    }

    @Test
    void alsoIfItWakesWithAStraggler() {
        Subtask subtask = new Subtask(lagging(SECOND).withIdleness(Duration.ofSeconds(3)));
        Split busy = subtask.open();
        Split resting = subtask.open().startAt(PAST).burst(PAST, 10);
        for (int second = 0; second < 10; second++) {
            busy.send(PAST + HOUR + second).pass(SECOND);
        }
        resting.send(PAST - 2 * SECOND).burst(PAST + 10, 500);

        assertThat(subtask.metric("numLateRecords")).isEqualTo(501);
    }

    @Test
    void thoseOfAFileThatIsReadOutOfOrderAreCountedAndThatIsNamed() {
        Subtask subtask = new Subtask(lagging(0));
        subtask.close(subtask.open().startAt(PAST + HOUR));
        Split earlier = subtask.open().burst(PAST, 500).pass(11 * SECOND).burst(PAST + 500, 500);

        assertThat(earlier.late()).hasSize(1000);
        assertThat(subtask.metric("numLateRecords")).isEqualTo(1000);
        assertThat(log.lines()).singleElement().asString().contains("files are read out of order");
    }

    @Test
    void aSplitThatIsMerelyBehindTheOthersHasNone() {
        Subtask subtask = new Subtask(lagging(0).withOnLate(OnLate.FAIL));
        Split behind = subtask.open();
        subtask.open().startAt(PAST + HOUR);
        behind.startAt(PAST).burst(PAST, 500).pass(SECOND);

        assertThat(subtask.watermark()).isEqualTo(PAST + 498);
        assertThat(subtask.metric("numLateRecords")).isZero();
    }

    @Test
    void onLateAppliesToThem() {
        Subtask subtask = new Subtask(lagging(0).withOnLate(OnLate.FAIL));
        subtask.open().startAt(PAST + HOUR);

        assertThatThrownBy(() -> subtask.open().send(PAST)).hasMessageContaining("before it was opened");
    }
}
