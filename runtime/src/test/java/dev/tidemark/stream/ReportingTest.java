package dev.tidemark.stream;

import static dev.tidemark.testing.Split.DAY;
import static dev.tidemark.testing.Split.HOUR;
import static dev.tidemark.testing.Split.MINUTE;
import static dev.tidemark.testing.Split.NOW;
import static dev.tidemark.testing.Split.SECOND;
import static dev.tidemark.testing.Split.lagging;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.ManualClock;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportingTest {
    private static final long T = NOW - DAY;

    private final PrintStream realErr = System.err;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Subtask subtask = new Subtask(new ManualClock(NOW));

    @BeforeEach
    void captureLog() {
        System.setErr(new PrintStream(log, true, UTF_8));
    }

    @AfterEach
    void releaseLog() {
        System.setErr(realErr);
    }

    private List<String> warnings() {
        return log.toString(UTF_8).lines().toList();
    }

    @Test
    void theFirstLateRecordWarnsAndTheRestAreSummedUpAMinuteLater() {
        Split first = new Split(lagging(10 * SECOND), subtask).send(T, T - 11 * SECOND);
        Split second = new Split(lagging(10 * SECOND), subtask).send(T);
        for (int i = 0; i < 1606; i++) {
            first.send(T - 20 * SECOND);
            second.send(T - 41 * SECOND);
        }

        first.pass(59 * SECOND);
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains(
                        "WARN",
                        "EventTimeStrategy.of(function): 1 record was 11 s behind; maxLag is 10 s",
                        "2024-03-04T09:59:49Z",
                        "raise maxLag");
        first.pass(10 * MINUTE);
        assertThat(warnings())
                .hasSize(2)
                .last()
                .asString()
                .contains("3,212 records were up to 41 s behind; maxLag is 10 s");
        assertThat(subtask.metric("numLateRecords")).isEqualTo(3213);
        assertThat(subtask.metric("maxLatenessMillis")).isEqualTo(41 * SECOND);
    }

    @Test
    void aRecordJustOverTheLagDoesNotReadAsWithinIt() {
        new Split(lagging(10 * SECOND), subtask).send(T, T - 10_001);

        assertThat(warnings()).singleElement().asString().contains("10.1 s behind; maxLag is 10 s");
    }

    @Test
    void aRecordExactlyMaxLagBehindIsMeasuredButNotLate() {
        new Split(lagging(10 * SECOND), subtask).send(T, T - 3 * SECOND, T - 10 * SECOND, T - SECOND);

        assertThat(subtask.metric("numLateRecords")).isZero();
        assertThat(subtask.metric("maxLatenessMillis")).isEqualTo(10 * SECOND);
        assertThat(warnings()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void onLateCanIgnoreOrFail(Watermarks mode) {
        new Split(lagging(0).withWatermarks(mode).withOnLate(OnLate.IGNORE), subtask)
                .send(T, T - 1)
                .pass(2 * MINUTE);
        assertThat(warnings()).isEmpty();
        assertThat(subtask.metric("numLateRecords")).isEqualTo(1);

        Split failing =
                new Split(lagging(0).withWatermarks(mode).withoutOutlierGuard().withOnLate(OnLate.FAIL)).send(T);
        assertThatThrownBy(() -> failing.send(T - 1))
                .hasMessageContainingAll("is 1 ms behind; maxLag is 0 s", "onLate");
    }

    @Test
    void recordsBetweenMarkersCanBeLate() {
        new Split(lagging(0).withMarkers(time -> time == T), subtask).send(T, T + 5, T + 1, T - 1);

        assertThat(subtask.metric("numLateRecords")).isEqualTo(1);
    }

    @Test
    void anOutlierIsNamedWithItsValue() {
        new Split(lagging(0), subtask).send(T, T + 2 * HOUR, T);

        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("1 record was 2 h ahead", "2024-03-04T12:00:00Z", "maxAhead is 15 min");
    }

    @Test
    void aWatermarkHeldByAWrongZoneSaysSoOnceAMinute() {
        Split split = new Split(lagging(0), subtask);
        for (int i = 0; i < 1500; i++) {
            split.send(split.clock().now() + 8 * HOUR).pass(100);
        }

        assertThat(split.watermark()).isEqualTo(Long.MIN_VALUE);
        assertThat(warnings())
                .hasSize(6)
                .filteredOn(line -> line.contains("watermark is held"))
                .hasSize(3)
                .allSatisfy(line -> assertThat(line).contains("8 h", "zone", "maxAhead"));
    }

    @Test
    void invalidRecordsDoNotFloodEvenWithoutAGenerator() {
        TimestampAssigner<Long> assigner = GuardedStrategy.from(lagging(0))
                .withClock(subtask.clock())
                .withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP)
                .createTimestampAssigner(subtask);
        for (int i = 0; i <= 600; i++) {
            assigner.extractTimestamp(1_700_000_000L, T);
            subtask.clock().advance(100, false);
        }

        assertThat(warnings())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains("1 record was invalid and took the record timestamp", "1700000000"),
                        summary -> assertThat(summary).contains("600 records were invalid"));
        assertThat(subtask.metric("numInvalidRecords")).isEqualTo(601);
    }

    @Test
    void subtasksDoNotShareMetrics() {
        Split late = new Split(lagging(0)).send(T, T - 1);
        Split punctual = new Split(lagging(0)).send(T);

        assertThat(late.metric("numLateRecords")).isEqualTo(1);
        assertThat(punctual.metric("numLateRecords")).isZero();
    }
}
