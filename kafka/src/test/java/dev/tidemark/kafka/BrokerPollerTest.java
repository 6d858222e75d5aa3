package dev.tidemark.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.testing.Log;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When the broker is asked, and what its answers add up to, on a simulated clock. */
class BrokerPollerTest {
    private static final long QUIET = 10_000;
    private static final TopicPartition A = new TopicPartition("topic", 0);
    private static final TopicPartition B = new TopicPartition("topic", 1);

    @RegisterExtension
    final Log log = new Log();

    private final PartitionSilence a = new PartitionSilence(QUIET, 0);
    private final PartitionSilence b = new PartitionSilence(QUIET, 0);
    private final FakeBroker broker = new FakeBroker();
    private final BrokerPoller poller = new BrokerPoller(broker, () -> new HashMap<>(Map.of(A, 5L, B, 7L)), QUIET);

    private long now;

    private void pass(long millis, PartitionSilence... busy) {
        for (long end = now + millis; now < end; ) {
            now += 200;
            List.of(busy).forEach(PartitionSilence::onRecord);
            a.onTick(now);
            b.onTick(now);
            poller.onTick(now, Map.of(A, a, B, b));
        }
    }

    @Test
    void aBusyTopicIsNeverAskedAbout() {
        pass(60_000, a, b);

        assertThat(broker.questions).isEmpty();
    }

    @Test
    void onlySilentPartitionsAreAskedAboutOnceASecondInOneBatch() {
        pass(10_000, a);
        assertThat(broker.questions).hasSize(6).containsOnly(Map.of(B, 7L));

        pass(10_000);
        assertThat(broker.questions).hasSize(16).endsWith(Map.of(A, 5L, B, 7L));
    }

    @Test
    void silenceCountsUpToTheLastQuestionThatWasConfirmed() {
        pass(13_400);
        broker.fixedAnswer = new CompletableFuture<>();
        pass(60_000);

        assertThat(a.confirmedAdvance()).isEqualTo(3000);
    }

    @Test
    void aPartitionWithUnreadOffsetsHolds() {
        broker.statuses.put(A, PartitionStatus.UNREAD);
        pass(20_400);

        assertThat(a.confirmedAdvance()).isZero();
        assertThat(a.isEmpty()).isFalse();
        assertThat(b.confirmedAdvance()).isEqualTo(10_000);
    }

    @Test
    void afterAnOutageTheCountStartsAgainAndTimeResumesWhereItWas() {
        pass(13_400);
        broker.fail();
        pass(30_000);
        assertThat(a.isEmpty()).isFalse();

        broker.recover();
        pass(11_000);
        assertThat(a.confirmedAdvance()).isEqualTo(3000);
        pass(2000);
        assertThat(a.confirmedAdvance()).isEqualTo(5000);
    }

    @Test
    void theTimeThatATransactionWasOpenIsNoSilence() {
        broker.statuses.put(A, PartitionStatus.OPEN_TRANSACTION);
        pass(40_000);
        broker.statuses.clear();
        pass(9000);

        assertThat(a.confirmedAdvance()).isZero();
        assertThat(a.isQuiet()).isFalse();
    }

    @Test
    void butOffsetsThatTurnOutToHoldNoRecordDoNotStartTheCountAgain() {
        broker.statuses.put(A, PartitionStatus.UNREAD);
        pass(8000);
        broker.statuses.clear();
        pass(5400);

        assertThat(a.confirmedAdvance()).isEqualTo(3000);
    }

    @ParameterizedTest
    @CsvSource({"UNREAD, the source has emitted none of the records", "OPEN_TRANSACTION, a transaction has been open"})
    void aPartitionThatHoldsTimeForLongIsNamedWithTheCauseOnceAMinute(PartitionStatus status, String cause) {
        broker.statuses.put(B, status);
        pass(60_000);
        assertThat(log.lines()).isEmpty();

        pass(100_000);
        assertThat(log.lines()).hasSize(2).allMatch(line -> line.contains("Event time is held by topic-1: " + cause));
    }

    @Test
    void anOutageIsLoggedAtOnceWithoutKafkasOwnWords() {
        broker.fail();
        pass(6000);

        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("Event time is held by topic-0, topic-1:", "TimeoutException")
                .doesNotContain("s3cret");
    }

    @Test
    void aClientThatCannotBeLinkedIsNoOutageAndFailsTheJob() {
        broker.fixedAnswer = CompletableFuture.failedFuture(new NoSuchMethodError("endOffsets"));

        assertThatThrownBy(() -> pass(6000))
                .hasMessageContaining("kafka-clients")
                .hasCauseInstanceOf(NoSuchMethodError.class);
    }

    @Test
    void aDeletedPartitionIsQuietAndIsNamedOnce() {
        broker.statuses.put(B, PartitionStatus.DELETED);
        pass(200_000);

        assertThat(b.isQuiet()).isTrue();
        assertThat(log.lines()).singleElement().asString().contains("Kafka no longer has topic-1.");
    }

    @Test
    void anAnswerThatARecordHasOvertakenIsIgnored() {
        broker.fixedAnswer = new CompletableFuture<>();
        pass(20_000);
        broker.fixedAnswer.complete(Map.of(A, PartitionStatus.AT_END, B, PartitionStatus.AT_END));
        pass(200, a);

        assertThat(a.confirmedAdvance()).isZero();
    }

    @Test
    void onlyAPartitionWithNoTimeIsEmpty() {
        a.onHasTime();
        pass(11_400);

        assertThat(a.isEmpty()).isFalse();
        assertThat(b.isEmpty()).isTrue();
    }
}
