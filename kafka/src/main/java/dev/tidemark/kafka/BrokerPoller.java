package dev.tidemark.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Asks the broker about a subtask's silent partitions, in one batch at a time, and never waits for the answer. */
final class BrokerPoller {
    private final Broker broker;
    private final Supplier<Map<TopicPartition, Long>> positions;
    private final long interval;
    private final long timeout;
    private final PartitionWarnings warnings = new PartitionWarnings();

    private final Map<TopicPartition, PartitionSilence> asked = new HashMap<>();
    private @Nullable CompletableFuture<Map<TopicPartition, PartitionStatus>> answer;
    private long askedAt = Long.MIN_VALUE / 2;

    /** {@code positions} gives the source's next offset in each of its partitions. */
    BrokerPoller(Broker broker, Supplier<Map<TopicPartition, Long>> positions, long quiet) {
        this.broker = broker;
        this.positions = positions;
        this.interval = Math.min(1000, quiet / 4);
        // An outage that is shorter than the timeout goes unseen, so that must stay well under the quiet time.
        this.timeout = Math.max(500, Math.min(5000, quiet / 2));
    }

    /** Takes the partitions that are being read, which leaves out those that alignment has paused. */
    void onTick(long now, Map<TopicPartition, PartitionSilence> partitions) {
        if (answer != null && answer.isDone()) {
            take(answer, now);
            answer = null;
        }
        if (answer == null && now - askedAt >= interval) {
            ask(now, partitions);
        }
    }

    private void take(CompletableFuture<Map<TopicPartition, PartitionStatus>> done, long now) {
        try {
            Map<TopicPartition, PartitionStatus> statuses = done.join();
            asked.forEach((partition, silence) ->
                    silence.onAnswer(askedAt, statuses.getOrDefault(partition, PartitionStatus.UNREAD)));
            warnings.onAnswer(now, asked);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error) {
                throw new IllegalStateException(
                        "QuietKafkaSource cannot ask Kafka, and waiting would not help. Check that the job has one"
                                + " version of kafka-clients, and that it is the one that the connector brings.",
                        e.getCause());
            }
            asked.values().forEach(silence -> silence.onAnswer(askedAt, PartitionStatus.NO_ANSWER));
            warnings.onFailure(now, asked, e.getCause() == null ? e : e.getCause());
        }
    }

    private void ask(long now, Map<TopicPartition, PartitionSilence> partitions) {
        asked.clear();
        asked.putAll(partitions);
        asked.values().removeIf(silence -> !silence.isWorthAsking(now));
        if (!asked.isEmpty()) {
            Map<TopicPartition, Long> silent = positions.get();
            silent.keySet().retainAll(asked.keySet());
            askedAt = now;
            answer = broker.statusOf(silent, Duration.ofMillis(timeout));
        }
    }
}
