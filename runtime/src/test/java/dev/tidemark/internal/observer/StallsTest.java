package dev.tidemark.internal.observer;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StallsTest {
    @RegisterExtension
    final Log log = new Log();

    private Subtask subtask = new Subtask(lagging(SECOND).withOrigin(time -> "sender " + time % 10));

    /** Gives the clock's time to the step once a second. */
    private void run(long millis, LongConsumer step) {
        for (long left = millis; left > 0; left -= SECOND) {
            step.accept(subtask.clock().now());
            subtask.pass(SECOND);
        }
    }

    private List<String> logged(String level) {
        return log.lines().stream()
                .filter(line -> line.contains(level + " dev.tidemark") && line.contains("event time"))
                .toList();
    }

    private void assertOneWarning(String... parts) {
        assertThat(logged("WARN")).singleElement().asString().contains(parts);
    }

    @Test
    void aSubtaskWithoutASplit() {
        assertThat(subtask.pass(59 * SECOND).metric("stalledMillis")).isEqualTo(59 * SECOND);
        assertThat(logged("WARN")).isEmpty();

        subtask.pass(2 * SECOND);
        assertOneWarning("for 1 min, with no watermark", "has no split", "Set idleness, or use less parallelism");
    }

    @Test
    void aSplitThatHasNeverHadARecord() {
        subtask.open();
        subtask.open().send(NOW - 1, NOW).pass(61 * SECOND);

        assertOneWarning(
                "has never had a record", "Other splits have reached 2024-03-05T10:00:00Z", "less parallelism");
    }

    @Test
    void aSplitThatHasFallenSilentAndThenGoesOn() {
        Split silent = subtask.open().send(NOW - 9, NOW - 3);
        Split busy = subtask.open();
        run(90 * SECOND, busy::send);

        assertOneWarning(
                "at 2024-03-05T09:59:58.996Z",
                "has fallen silent while others go on",
                "idleness or advanceWhenQuiet",
                "Its last record came from \"sender 7\"");
        assertThat(subtask.metric("stalledMillis")).isBetween(89 * SECOND, 90 * SECOND);

        run(2 * SECOND, silent::send);
        assertThat(logged("INFO")).singleElement().asString().contains("moves again after 1.5 min");
        assertThat(subtask.metric("stalledMillis")).isLessThan(2 * SECOND);
    }

    @Test
    void alsoIfAlignmentHasPausedTheOthersForIt() {
        subtask.open().send(NOW);
        Split ahead = subtask.open();
        run(5 * SECOND, ahead::send);
        ahead.setPaused(true);

        subtask.pass(90 * SECOND);
        assertOneWarning("has fallen silent while others go on");
    }

    @ParameterizedTest
    @ValueSource(longs = {NOW - 1234, PAST})
    void aSplitWhoseTimesDoNotAdvance(long frozen) {
        Split split = subtask.open();
        run(70 * SECOND, now -> split.send(frozen));

        assertOneWarning("their times do not advance", "producer's clock", "field");
    }

    @Test
    void aTimeThatTheGuardHoldsBack() {
        Split split = subtask.open();
        run(5 * SECOND, split::send);
        split.send(NOW + HOUR).pass(70 * SECOND);

        assertOneWarning(
                "times such as 2024-03-05T11:00:00Z", "guard is holding back", "beyond maxAhead, which is 1 min");
    }

    @Test
    void thePausesBetweenWarningsGrow() {
        subtask.pass(HOUR);

        assertThat(logged("WARN"))
                .map(line -> line.replaceAll(".*for (\\d+) min.*", "$1"))
                .containsExactly("1", "3", "7", "15", "31");
    }

    @Test
    void alsoFromOneStallToTheNextUntilAnHourHasPassedWithoutAny() {
        Split sparse = subtask.open();
        Split busy = subtask.open();
        LongConsumer everyTwoMinutes = now -> (now % (2 * MINUTE) == 0 ? sparse : busy).send(now);
        run(4 * HOUR, everyTwoMinutes);
        assertThat(logged("WARN")).hasSizeBetween(5, 7);

        int before = logged("WARN").size();
        run(HOUR + MINUTE, now -> List.of(sparse, busy).forEach(split -> split.send(now)));
        run(2 * MINUTE, busy::send);
        assertThat(logged("WARN")).hasSize(before + 1);
    }

    @Nested
    class NoWarningFor {
        @Test
        void aNightThatSplitsEnterAndLeaveOneAfterTheOther() {
            List<Split> splits = List.of(subtask.open(), subtask.open());
            LongConsumer both = now -> splits.forEach(split -> split.send(now));
            run(MINUTE, both);
            run(15 * SECOND, splits.get(0)::send);
            assertThat(subtask.pass(10 * HOUR).metric("stalledMillis")).isGreaterThan(10 * HOUR);
            run(15 * SECOND, splits.get(0)::send);
            run(MINUTE, both);

            assertThat(logged("WARN")).isEmpty();
            assertThat(logged("INFO")).singleElement().asString().contains("as at night");
        }

        @Test
        void aRecordEveryFewMinutes() {
            Split split = subtask.open();
            for (int i = 0; i < 100; i++) {
                split.send(subtask.clock().now() - 1).pass(3 * MINUTE);
            }

            assertThat(logged("WARN")).isEmpty();
            assertThat(logged("INFO")).hasSize(1);
        }

        @ParameterizedTest
        @ValueSource(longs = {MINUTE, 5 * MINUTE, HOUR, DAY})
        void liveTimesThatAreCutToAUnit(long unit) {
            List<Split> splits = List.of(subtask.open(), subtask.open());
            long shanghai = 8 * HOUR;

            run(2 * unit + 5 * MINUTE, now -> splits.forEach(split -> split.send(now - (now + shanghai) % unit)));
            assertThat(logged("WARN")).isEmpty();
        }

        @Test
        void aBackfillOfDatesThatTakesMinutesForEach() {
            Split split = subtask.open();
            run(20 * MINUTE, now -> split.send(PAST - PAST % DAY + (now - NOW) / (3 * MINUTE) * DAY));

            assertThat(logged("WARN")).isEmpty();
        }

        @Test
        void aBackfillThatReadsItsSplitsInTurn() {
            List<Split> splits = List.of(subtask.open(), subtask.open(), subtask.open());
            for (Split split : splits) {
                long start = subtask.clock().now();
                run(3 * MINUTE, now -> split.send(PAST + (now - start) * 50 + 1));
            }

            assertThat(logged("WARN")).isEmpty();
        }

        @Test
        void aFileThatIsOlderThanTheOneBefore() {
            subtask.close(subtask.open().startAt(PAST + DAY + 1));
            Split older = subtask.open();
            run(5 * MINUTE, now -> older.send(PAST + now - NOW + 1));

            assertThat(logged("WARN")).isEmpty();
        }

        @Test
        void backpressureOrASubtaskThatAlignmentHasPaused() {
            subtask.open();
            subtask.backpressure(10 * MINUTE);
            subtask.main().setPaused(true);

            assertThat(subtask.pass(10 * MINUTE).metric("stalledMillis")).isZero();
            assertThat(log.lines()).isEmpty();
        }

        @ParameterizedTest
        @ValueSource(ints = {0, 2})
        void anIdleSubtask(int splits) {
            subtask = new Subtask(lagging(SECOND).withIdleness(Duration.ofSeconds(10)));
            for (int i = 0; i < splits; i++) {
                subtask.open().send(NOW + i);
            }

            assertThat(subtask.pass(10 * MINUTE).metric("stalledMillis")).isZero();
            assertThat(log.lines()).isEmpty();
        }
    }
}
