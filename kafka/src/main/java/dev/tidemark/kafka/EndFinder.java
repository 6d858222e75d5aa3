package dev.tidemark.kafka;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether partitions have been read to their end. It blocks, and belongs to one thread.
 *
 * <p>The end is the high watermark, which lies beyond any open transaction. Markers and aborted records take offsets
 * but yield no record, so a gap before the end is read, as the source would read it, to see whether it is empty.
 */
final class EndFinder {
    private static final Duration POLL = Duration.ofMillis(100);

    /** The marker of a split that starts at the end. Older connectors use it, and newer ones deprecate their constant. */
    private static final long LATEST_OFFSET = -1;

    /** While a partition is deleted, this looks for it again about once a minute. */
    private static final int ANSWERS_PER_CLIENT = 60;

    private final Supplier<Consumer<byte[], byte[]>> newEndsClient;
    private final Supplier<Consumer<byte[], byte[]>> newGapsClient;
    private final boolean resetsToEarliest;
    private final Map<TopicPartition, Gap> gaps = new HashMap<>();

    /** The source's position in each partition that the last answer about it lacked. */
    private final Map<TopicPartition, Long> missingAt = new HashMap<>();

    private long answersWithDeleted;
    private boolean isEndsClientStale;
    private @Nullable Consumer<byte[], byte[]> endsClient;
    private @Nullable Consumer<byte[], byte[]> gapsClient;

    /** The first client must read uncommitted records; the second has the source's own isolation level. */
    EndFinder(
            Supplier<Consumer<byte[], byte[]>> newEndsClient,
            Supplier<Consumer<byte[], byte[]>> newGapsClient,
            boolean resetsToEarliest) {
        this.newEndsClient = newEndsClient;
        this.newGapsClient = newGapsClient;
        this.resetsToEarliest = resetsToEarliest;
    }

    /** Throws whatever the client does if the broker cannot answer. */
    Map<TopicPartition, PartitionStatus> statusOf(Map<TopicPartition, Long> positions, Duration timeout) {
        if (isEndsClientStale && endsClient != null) {
            Consumer<byte[], byte[]> stale = endsClient;
            endsClient = null;
            stale.close();
        }
        isEndsClientStale = false;
        Map<TopicPartition, PartitionStatus> statuses = new HashMap<>();
        Set<TopicPartition> existing = whichExist(positions.keySet(), timeout);
        for (TopicPartition partition : positions.keySet()) {
            if (!existing.contains(partition)) {
                Long position = positions.get(partition);
                boolean isNews = !Objects.equals(missingAt.put(partition, position), position);
                statuses.put(partition, isNews ? PartitionStatus.MISSING : PartitionStatus.DELETED);
                gaps.remove(partition);
            }
        }
        missingAt.keySet().removeAll(existing);
        // A client answers from its cache for a topic that it knows, so only a new one sees added partitions.
        isEndsClientStale = statuses.containsValue(PartitionStatus.MISSING)
                || (!statuses.isEmpty() && ++answersWithDeleted % ANSWERS_PER_CLIENT == 0);
        Map<TopicPartition, Long> ends = assign(endsClient(), existing).endOffsets(existing, timeout);
        Set<TopicPartition> withGaps = new HashSet<>();
        for (TopicPartition partition : existing) {
            long position = at(positions, partition);
            if (!gaps.containsKey(partition) || at(gaps, partition).position != position) {
                gaps.put(partition, new Gap(position, offsetOf(position, partition, timeout)));
            }
            if (at(gaps, partition).emptyUpTo == at(ends, partition)) {
                statuses.put(partition, PartitionStatus.AT_END);
            } else {
                withGaps.add(partition);
            }
        }
        if (!withGaps.isEmpty()) {
            statuses.putAll(lookInto(withGaps, ends, timeout));
        }
        return statuses;
    }

    /** Asking for the end of a deleted partition would time out, and take the others' answers with it. */
    private Set<TopicPartition> whichExist(Set<TopicPartition> partitions, Duration timeout) {
        Set<TopicPartition> existing = new HashSet<>();
        partitions.stream()
                .collect(Collectors.groupingBy(TopicPartition::topic))
                .forEach((topic, wanted) -> {
                    Set<TopicPartition> known = named(endsClient().partitionsFor(topic, timeout));
                    wanted.stream().filter(known::contains).forEach(existing::add);
                });
        return existing;
    }

    private static Set<TopicPartition> named(@Nullable List<PartitionInfo> partitions) {
        return partitions == null
                ? Collections.emptySet()
                : partitions.stream()
                        .map(info -> new TopicPartition(info.topic(), info.partition()))
                        .collect(Collectors.toSet());
    }

    /** Until a partition's first record, the source knows only where it was told to start. */
    private long offsetOf(long position, TopicPartition partition, Duration timeout) {
        if (position != KafkaPartitionSplit.COMMITTED_OFFSET) {
            return position;
        }
        OffsetAndMetadata committed = endsClient()
                .committed(Collections.singleton(partition), timeout)
                .get(partition);
        return committed == null ? position : committed.offset();
    }

    private Map<TopicPartition, PartitionStatus> lookInto(
            Set<TopicPartition> partitions, Map<TopicPartition, Long> ends, Duration timeout) {
        Map<TopicPartition, Long> starts = endsClient().beginningOffsets(partitions, timeout);
        Map<TopicPartition, Long> readableEnds =
                assign(gapsClient(), partitions).endOffsets(partitions, timeout);
        Set<TopicPartition> toRead = new HashSet<>();
        for (TopicPartition partition : partitions) {
            Gap gap = at(gaps, partition);
            if (gap.emptyUpTo < at(starts, partition) || gap.emptyUpTo > at(ends, partition)) {
                gap.emptyUpTo = at(startsAtEarliest(gap.emptyUpTo) ? starts : readableEnds, partition);
                gap.holdsRecord = false;
            }
            if (!gap.holdsRecord && gap.emptyUpTo < at(readableEnds, partition)) {
                toRead.add(partition);
            }
        }
        if (!toRead.isEmpty()) {
            read(toRead, partitions);
        }
        Map<TopicPartition, PartitionStatus> statuses = new HashMap<>();
        for (TopicPartition partition : partitions) {
            statuses.put(partition, at(gaps, partition).status(at(readableEnds, partition), at(ends, partition)));
        }
        return statuses;
    }

    /**
     * For a marker, or an offset that the partition does not have because it has expired or the topic was made again.
     * The source's client goes to one end then, but the source does not tell until it has emitted a record.
     */
    private boolean startsAtEarliest(long offset) {
        return offset == KafkaPartitionSplit.EARLIEST_OFFSET || (offset != LATEST_OFFSET && resetsToEarliest);
    }

    /** One short poll for each question. What it does not get to is not at its end yet, and is read on next time. */
    private void read(Set<TopicPartition> partitions, Set<TopicPartition> assigned) {
        Consumer<byte[], byte[]> client = gapsClient();
        assigned.forEach(partition -> client.seek(partition, at(gaps, partition).emptyUpTo));
        client.pause(assigned);
        client.resume(partitions);
        Set<TopicPartition> withRecords = client.poll(POLL).partitions();
        for (TopicPartition partition : partitions) {
            Gap gap = at(gaps, partition);
            gap.holdsRecord = withRecords.contains(partition);
            gap.emptyUpTo = gap.holdsRecord ? gap.emptyUpTo : client.position(partition, POLL);
        }
    }

    /** From kafka-clients 4.2.1 on, asking about a partition that is not assigned logs a warning each time. */
    private static Consumer<byte[], byte[]> assign(Consumer<byte[], byte[]> client, Set<TopicPartition> partitions) {
        if (!client.assignment().equals(partitions)) {
            client.assign(partitions);
        }
        return client;
    }

    private static <V> V at(Map<TopicPartition, V> values, TopicPartition partition) {
        return requireNonNull(values.get(partition));
    }

    private Consumer<byte[], byte[]> endsClient() {
        endsClient = endsClient == null ? newEndsClient.get() : endsClient;
        return endsClient;
    }

    private Consumer<byte[], byte[]> gapsClient() {
        gapsClient = gapsClient == null ? newGapsClient.get() : gapsClient;
        return gapsClient;
    }

    void close() {
        if (endsClient != null) {
            endsClient.close();
        }
        if (gapsClient != null) {
            gapsClient.close();
        }
    }

    /** What lies after one position of the source. It is read once, however long the source stays there. */
    private static final class Gap {
        final long position;
        long emptyUpTo;
        boolean holdsRecord;

        Gap(long position, long offset) {
            this.position = position;
            this.emptyUpTo = offset;
        }

        PartitionStatus status(long readableEnd, long end) {
            if (readableEnd < end) {
                return PartitionStatus.OPEN_TRANSACTION;
            }
            return emptyUpTo >= end ? PartitionStatus.AT_END : PartitionStatus.UNREAD;
        }
    }
}
