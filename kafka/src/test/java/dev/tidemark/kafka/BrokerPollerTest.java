package dev.tidemark.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.Test;

/** When the broker is asked, and what its answers add up to, on a simulated clock. */
class BrokerPollerTest implements Broker {
    private static final long QUIET = 10_000;
    private static final TopicPartition A = new TopicPartition("topic", 0);
    private static final TopicPartition B = new TopicPartition("topic", 1);

    private final PartitionSilence a = new PartitionSilence(QUIET, 0);
    private final PartitionSilence b = new PartitionSilence(QUIET, 0);
    private final BrokerPoller poller = new BrokerPoller(this, () -> new HashMap<>(Map.of(A, 5L, B, 7L)), QUIET);
    private final List<Map<TopicPartition, Long>> questions = new ArrayList<>();

    private CompletableFuture<Set<TopicPartition>> answer = CompletableFuture.completedFuture(Set.of(A, B));
    private long now;

    @Override
    public CompletableFuture<Set<TopicPartition>> whichAreAtEnd(Map<TopicPartition, Long> positions, Duration timeout) {
        questions.add(positions);
        return answer;
    }

    @Override
    public void close() {}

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

        assertThat(questions).isEmpty();
    }

    @Test
    void onlySilentPartitionsAreAskedAboutOnceASecondInOneBatch() {
        pass(10_000, a);
        assertThat(questions).hasSize(6).containsOnly(Map.of(B, 7L));

        pass(10_000);
        assertThat(questions).hasSize(16).endsWith(Map.of(A, 5L, B, 7L));
    }

    @Test
    void silenceCountsUpToTheLastQuestionThatWasConfirmed() {
        pass(13_400);
        answer = new CompletableFuture<>();
        pass(60_000);

        assertThat(a.confirmedAdvance()).isEqualTo(3000);
    }

    @Test
    void aPartitionWithUnreadOffsetsHolds() {
        answer = CompletableFuture.completedFuture(Set.of(B));
        pass(20_400);

        assertThat(a.confirmedAdvance()).isZero();
        assertThat(a.isEmpty()).isFalse();
        assertThat(b.confirmedAdvance()).isEqualTo(10_000);
    }

    @Test
    void afterAnOutageTheCountStartsAgainAndTimeResumesWhereItWas() {
        pass(13_400);
        answer = CompletableFuture.failedFuture(new TimeoutException());
        pass(30_000);
        assertThat(a.isEmpty()).isFalse();

        answer = CompletableFuture.completedFuture(Set.of(A, B));
        pass(11_000);
        assertThat(a.confirmedAdvance()).isEqualTo(3000);
        pass(2000);
        assertThat(a.confirmedAdvance()).isEqualTo(5000);
    }

    @Test
    void anAnswerThatARecordHasOvertakenIsIgnored() {
        answer = new CompletableFuture<>();
        pass(20_000);
        answer.complete(Set.of(A, B));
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
