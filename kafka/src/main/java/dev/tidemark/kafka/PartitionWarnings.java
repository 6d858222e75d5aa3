package dev.tidemark.kafka;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Names the partitions that hold time, and the cause. It logs each cause at most once a minute. */
final class PartitionWarnings {
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");
    private static final long INTERVAL = 60_000;

    /** For less than this, unread records and open transactions are part of any job's day. */
    private static final long ORDINARY_HOLD = 60_000;

    private static final int MOST_NAMED = 20;

    private final Map<PartitionStatus, Long> warnedAt = new EnumMap<>(PartitionStatus.class);
    private final Set<TopicPartition> knownAsDeleted = new HashSet<>();

    void onAnswer(long now, Map<TopicPartition, PartitionSilence> asked) {
        warnOfHold(
                now,
                asked,
                PartitionStatus.OPEN_TRANSACTION,
                ORDINARY_HOLD,
                "a transaction has been open there for over a minute, and the source reads only committed records.");
        warnOfHold(
                now,
                asked,
                PartitionStatus.UNREAD,
                ORDINARY_HOLD,
                "the source has emitted none of the records that have been waiting there for over a minute. Look for"
                        + " backpressure, and for errors of the source's Kafka client.");
        List<TopicPartition> deleted = select(asked, silence -> silence.status() == PartitionStatus.DELETED);
        deleted.removeAll(knownAsDeleted);
        if (knownAsDeleted.addAll(deleted)) {
            LOG.warn(
                    "Kafka no longer has {}. The source still asks for records there, but event time does not wait"
                            + " for any.",
                    names(deleted));
        }
    }

    /** Only the failure's class is named, because Kafka's messages can quote client settings. */
    void onFailure(long now, Map<TopicPartition, PartitionSilence> asked, Throwable failure) {
        warnOfHold(
                now,
                asked,
                PartitionStatus.NO_ANSWER,
                0,
                "Kafka did not say whether there is more to read ("
                        + failure.getClass().getName() + "). advanceWhenQuiet starts counting again when it does.");
    }

    private void warnOfHold(
            long now, Map<TopicPartition, PartitionSilence> asked, PartitionStatus cause, long after, String why) {
        List<TopicPartition> holding =
                select(asked, silence -> silence.status() == cause && silence.unconfirmedFor(now) >= after);
        if (!holding.isEmpty() && now - warnedAt.getOrDefault(cause, now - INTERVAL) >= INTERVAL) {
            warnedAt.put(cause, now);
            LOG.warn("Event time is held by {}: {}", names(holding), why);
        }
    }

    private static List<TopicPartition> select(
            Map<TopicPartition, PartitionSilence> asked, Predicate<PartitionSilence> condition) {
        return asked.entrySet().stream()
                .filter(partition -> condition.test(partition.getValue()))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(TopicPartition::topic).thenComparing(TopicPartition::partition))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static String names(List<TopicPartition> partitions) {
        String first =
                partitions.stream().limit(MOST_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        return partitions.size() > MOST_NAMED ? first + " and " + (partitions.size() - MOST_NAMED) + " more" : first;
    }
}
