package dev.tidemark.internal.report;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportingTest {
    private static final long T = NOW - DAY;

    @RegisterExtension
    final Log log = new Log();

    @Test
    void theFirstLateRecordWarnsAndTheRestAreSummedUpAMinuteLaterEvenIfAllIsIdle() {
        Subtask subtask = new Subtask(lagging(10 * SECOND).withIdleness(Duration.ofSeconds(5)));
        Split first = subtask.open().startAt(T);
        Split second = subtask.open().startAt(T);
        first.send(T - 11 * SECOND);
        for (int i = 0; i < 1606; i++) {
            first.send(T - 20 * SECOND);
            second.send(T - 41 * SECOND);
        }

        first.pass(59 * SECOND);
        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains(
                        "WARN",
                        "EventTimeStrategy.of(function): 1 record was 11 s behind; maxLag is 10 s",
                        "2024-03-04T09:59:49Z",
                        "raise maxLag");
        first.pass(10 * MINUTE);
        assertThat(log.lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("3,212 records were up to 41 s behind; maxLag is 10 s");
        assertThat(subtask.metric("numLateRecords")).isEqualTo(3213);
    }

    @Test
    void aRecordJustOverTheLagDoesNotReadAsWithinIt() {
        Split.of(lagging(10 * SECOND)).startAt(T).send(T - 10_001);

        assertThat(log.lines()).singleElement().asString().contains("10.1 s behind; maxLag is 10 s");
    }

    @Test
    void aRecordExactlyMaxLagBehindIsMeasuredButNotLate() {
        Split split = Split.of(lagging(10 * SECOND)).startAt(T).send(T - 3 * SECOND, T - 10 * SECOND, T - SECOND);

        assertThat(split.metric("numLateRecords")).isZero();
        assertThat(split.metric("maxLatenessMillis")).isEqualTo(10 * SECOND);
        assertThat(log.lines()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void onLateCanIgnoreOrFail(Watermarks mode) {
        Split ignoring = Split.of(lagging(0).withWatermarks(mode).withOnLate(OnLate.IGNORE))
                .startAt(T)
                .send(T - 1)
                .pass(2 * MINUTE);
        assertThat(log.lines()).noneMatch(line -> line.contains("WARN"));
        assertThat(ignoring.metric("numLateRecords")).isEqualTo(1);

        Split failing = Split.of(lagging(0).withWatermarks(mode).withOnLate(OnLate.FAIL))
                .send(T);
        assertThatThrownBy(() -> failing.send(T - 1))
                .hasMessageContainingAll("is 1 ms behind; maxLag is 0 s", "onLate");
    }

    @ParameterizedTest
    @ValueSource(longs = {5 * SECOND, 4 * MINUTE, 2 * HOUR})
    void firstRecordsThatAreAheadFailNoJob(long ahead) {
        Split split = Split.of(lagging(SECOND).withOnLate(OnLate.FAIL));

        split.burst(T + ahead, 3).burst(T, 100).pass(MINUTE);

        assertThat(split.metric("numOutliers")).isEqualTo(3);
        assertThat(split.watermark()).isEqualTo(T + 98 - SECOND);
    }

    @Test
    void heldMillisIsHowLongALeapOfAnySplitHasWaited() {
        Subtask subtask = new Subtask(lagging(0));
        Split held = subtask.open();
        subtask.open().startAt(T);
        held.burst(T, 100).send(T + HOUR).pass(Subtask.TICK);
        assertThat(held.pass(3 * SECOND).metric("heldMillis")).isEqualTo(3 * SECOND);

        assertThat(held.pass(20 * SECOND).metric("heldMillis")).isZero();
    }

    @Test
    void aWarySplitHoldsItsLastFewRecordsUntilASilenceHasPassed() {
        Split split = Split.of(lagging(0)).burst(T, 100).send(T + HOUR, T + 100).pass(Subtask.TICK);
        assertThat(split.pass(3 * SECOND).metric("heldMillis")).isEqualTo(3 * SECOND);

        assertThat(split.pass(18 * SECOND).metric("heldMillis")).isZero();
        assertThat(split.watermark()).isEqualTo(T + 99);
    }

    @Test
    void itAlsoServesAStreamWithoutSplits() {
        Split stream = new Subtask(lagging(0)).main().send(NOW + HOUR).pass(Subtask.TICK);

        assertThat(stream.pass(3 * SECOND).metric("heldMillis")).isEqualTo(3 * SECOND);
    }

    @Test
    void recordsBetweenMarkersCanBeLate() {
        Split split = Split.of(lagging(0).withMarkers(time -> time % 10 == 0)).send(T, T + 5, T + 1, T - 1);

        assertThat(split.metric("numLateRecords")).isEqualTo(1);
    }

    @Test
    void anOutlierIsNamedWithItsValue() {
        Split.of(lagging(0)).send(T, T + 2 * HOUR, T);

        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("1 record was 2 h ahead", "2024-03-04T12:00:00Z", "clock and zone");
    }

    @Test
    void aWatermarkThatFollowsTheClockBecauseOfAWrongZoneSaysSoOnceAMinute() {
        Split split = Split.of(lagging(0));
        for (int i = 0; i < 1500; i++) {
            split.send(split.clock().now() + 8 * HOUR).pass(100);
        }

        assertThat(split.watermark()).isEqualTo(split.clock().now() - 1);
        assertThat(log.lines())
                .hasSize(6)
                .filteredOn(line -> line.contains("follows this machine's clock"))
                .hasSize(3)
                .allSatisfy(line -> assertThat(line).contains("8 h", "zone", "maxAhead"));
    }

    @Test
    void strayRecordsBeyondTheClockAreOnlyOutliers() {
        Split split = Split.of(lagging(0)).startAt(T).burst(T, 20);
        for (int i = 0; i < 100; i++) {
            split.burst(NOW + DAY, 4).send(T + 20);
        }

        assertThat(log.lines()).singleElement().asString().doesNotContain("follows");
    }

    @Test
    void invalidRecordsDoNotFloodEvenWithoutTicks() {
        Subtask subtask = new Subtask(lagging(0).withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP));
        for (int i = 0; i <= 600; i++) {
            subtask.assigner().extractTimestamp(1_700_000_000L, T);
            subtask.stall(100);
        }

        assertThat(log.lines())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains("1 record was invalid and took the record timestamp", "1700000000"),
                        summary -> assertThat(summary).contains("600 records were invalid"));
        assertThat(subtask.metric("numInvalidRecords")).isEqualTo(601);
    }

    @Test
    void subtasksDoNotShareMetrics() {
        Split late = Split.of(lagging(0)).startAt(T).send(T - 1);
        Split punctual = Split.of(lagging(0)).startAt(T);

        assertThat(late.metric("numLateRecords")).isEqualTo(1);
        assertThat(punctual.metric("numLateRecords")).isZero();
    }
}
