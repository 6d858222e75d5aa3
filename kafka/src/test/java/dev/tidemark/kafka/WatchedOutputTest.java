package dev.tidemark.kafka;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One subtask, made of Flink's own classes, with the wrapper's output in front. There is no lag. */
class WatchedOutputTest {
    private static final long QUIET = 10 * SECOND;
    private static final long RETIRED = NOW - 30 * DAY;

    private final Subtask subtask = new Subtask(lagging(0).withAdvanceWhenQuiet(Duration.ofMillis(QUIET)));
    private final FakeBroker broker = new FakeBroker();
    private final Map<TopicPartition, Long> positions = new HashMap<>();
    private final WatchedOutput<Long> output = new WatchedOutput<>(
            subtask.output(),
            QUIET,
            new BrokerPoller(broker, () -> new HashMap<>(positions), QUIET),
            subtask.clock()::now);

    WatchedOutputTest() {
        StrategyAccess.setSilenceMonitor(subtask.metrics(), output);
    }

    private SourceOutput<Long> open() {
        TopicPartition partition = new TopicPartition("topic", positions.size());
        positions.put(partition, 0L);
        output.add(List.of(new KafkaPartitionSplit(partition, 0)));
        return output.createOutputForSplit(partition.toString());
    }

    private static void send(SourceOutput<Long> partition, long time) {
        partition.collect(time, time);
    }

    private SourceOutput<Long> openWith(long time) {
        SourceOutput<Long> partition = open();
        send(partition, time);
        return partition;
    }

    private void sendLive(SourceOutput<Long> partition, long millis) {
        for (long passed = 0; passed < millis; passed += Subtask.TICK) {
            send(partition, subtask.clock().now());
            subtask.pass(Subtask.TICK);
        }
    }

    private long behindClock() {
        return subtask.clock().now() - subtask.watermark();
    }

    @ParameterizedTest
    @ValueSource(longs = {RETIRED, NOW})
    void aQuietPartitionHoldsBackABusyOneOnlyUntilItIsConfirmed(long last) {
        openWith(last);
        SourceOutput<Long> busy = open();
        sendLive(busy, QUIET - SECOND);
        assertThat(subtask.watermark()).isEqualTo(last - 1);

        sendLive(busy, 4 * SECOND);
        assertThat(behindClock()).isLessThan(SECOND);
        assertThat(subtask.isIdle()).isFalse();
    }

    @Test
    void itDoesNotWaitForTheEndOfBackpressure() {
        openWith(RETIRED);
        SourceOutput<Long> busy = open();
        for (int i = 0; i < 100; i++) {
            send(busy, NOW - DAY + i);
            subtask.pass(Subtask.TICK, 0.016);
        }

        assertThat(subtask.watermark()).isGreaterThan(NOW - DAY);
    }

    @Test
    void itHoldsTimeAgainInAnOutage() {
        SourceOutput<Long> retired = openWith(RETIRED);
        SourceOutput<Long> busy = open();
        sendLive(busy, MINUTE);
        broker.fail();
        sendLive(busy, 2 * SECOND);
        long held = subtask.watermark();
        sendLive(busy, MINUTE);

        assertThat(subtask.watermark()).isEqualTo(held);
        assertThat(output.unconfirmedMillis()).isBetween(MINUTE, MINUTE + 2 * SECOND);
        send(retired, held + 1);
        subtask.pass(Subtask.TICK);
        assertThat(subtask.metric("numLateRecords")).isZero();
        assertThat(output.unconfirmedMillis()).isZero();
    }

    @Test
    void itFollowsTheSlowestBusyPartitionSoThatItsNextRecordIsNotLate() {
        SourceOutput<Long> quiet = openWith(RETIRED);
        SourceOutput<Long> slow = open();
        SourceOutput<Long> fast = open();
        for (int second = 0; second < 30; second++) {
            send(slow, NOW - DAY + second);
            sendLive(fast, SECOND);
        }
        send(quiet, NOW - HOUR);

        assertThat(subtask.watermark()).isEqualTo(NOW - DAY + 28);
        assertThat(subtask.metric("numLateRecords")).isZero();
    }

    @Test
    void inTheEveningTimeMovesOnFromThePartitionThatGotFurthestAndTheSubtaskStaysActive() {
        openWith(RETIRED);
        open();
        sendLive(open(), MINUTE);
        subtask.pass(HOUR);

        assertThat(behindClock()).isBetween(QUIET, QUIET + 2 * SECOND);
        assertThat(subtask.metric("quietAdvanceMillis")).isGreaterThan(HOUR - QUIET - 2 * SECOND);
        assertThat(subtask.isIdle()).isFalse();
    }

    @Test
    void aSubtaskWithOnlyOldRecordsIsIdleAtEveryTickAndStillAdvances() {
        openWith(RETIRED);
        openWith(RETIRED - DAY);
        assertThat(subtask.pass(QUIET - SECOND).isIdle()).isFalse();
        subtask.pass(4 * SECOND);

        for (long passed = 0; passed < MINUTE; passed += Subtask.TICK) {
            assertThat(subtask.pass(Subtask.TICK).isIdle()).isTrue();
        }
        assertThat(subtask.watermark()).isBetween(RETIRED + MINUTE, RETIRED + MINUTE + 3 * SECOND);
    }

    @Test
    void aRecordOrAnOutageWakesIt() {
        SourceOutput<Long> partition = openWith(RETIRED);
        assertThat(subtask.pass(MINUTE).isIdle()).isTrue();
        send(partition, RETIRED + HOUR);
        assertThat(subtask.isIdle()).isFalse();

        assertThat(subtask.pass(MINUTE).isIdle()).isTrue();
        broker.fail();
        assertThat(subtask.pass(2 * SECOND).isIdle()).isFalse();
    }

    @Test
    void aPartitionThatAlignmentHasPausedIsNeitherAskedAboutNorIdle() {
        openWith(RETIRED);
        subtask.pass(MINUTE);
        output.pauseOrResume(List.of("topic-0"), List.of());
        broker.questions.clear();

        assertThat(subtask.pass(MINUTE).isIdle()).isFalse();
        assertThat(broker.questions).isEmpty();
        output.pauseOrResume(List.of(), List.of("topic-0"));
        assertThat(subtask.pass(2 * SECOND).isIdle()).isTrue();
    }

    @Test
    void anEmptyPartitionHoldsTimeUntilItIsConfirmed() {
        open();
        SourceOutput<Long> busy = open();
        sendLive(busy, QUIET - SECOND);
        assertThat(subtask.watermark()).isEqualTo(NONE);

        sendLive(busy, 4 * SECOND);
        assertThat(behindClock()).isLessThan(SECOND);
    }

    @Test
    void aSubtaskWithNoPartitionIsIdleUntilItGetsOne() {
        assertThat(subtask.pass(QUIET - SECOND).isIdle()).isFalse();
        assertThat(subtask.pass(2 * SECOND).isIdle()).isTrue();

        open();
        assertThat(subtask.isIdle()).isFalse();
    }
}
