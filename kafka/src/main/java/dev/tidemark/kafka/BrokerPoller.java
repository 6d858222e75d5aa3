package dev.tidemark.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the broker about a subtask's silent partitions, in one batch at a time, and never waits for the answer. */
final class BrokerPoller {
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");
    private static final long WARNING_INTERVAL = 60_000;

    private final Broker broker;
    private final Supplier<Map<TopicPartition, Long>> positions;
    private final long interval;
    private final long timeout;

    private final Map<TopicPartition, PartitionSilence> asked = new HashMap<>();
    private @Nullable CompletableFuture<Set<TopicPartition>> answer;
    private long askedAt = Long.MIN_VALUE / 2;
    private long warnedAt = Long.MIN_VALUE / 2;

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

    private void take(CompletableFuture<Set<TopicPartition>> done, long now) {
        try {
            Set<TopicPartition> atEnd = done.join();
            asked.forEach((partition, silence) -> silence.onAnswer(askedAt, atEnd.contains(partition)));
        } catch (CompletionException e) {
            asked.values().forEach(PartitionSilence::onOutage);
            warn(now, e.getCause() == null ? e : e.getCause());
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
            answer = broker.whichAreAtEnd(silent, Duration.ofMillis(timeout));
        }
    }

    /** Only the failure's class is named, because Kafka's messages can quote client settings. */
    private void warn(long now, Throwable failure) {
        if (now - warnedAt >= WARNING_INTERVAL) {
            warnedAt = now;
            LOG.warn(
                    "Event time is held: Kafka did not confirm that {} silent partitions have been read to their end"
                            + " ({}). advanceWhenQuiet starts counting again when it does.",
                    asked.size(),
                    failure.getClass().getName());
        }
    }
}
