package dev.tidemark.kafka;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Finds the partitions that have been read to their end. It blocks, and belongs to one thread.
 *
 * <p>The end is the high watermark, which lies beyond any open transaction. Markers and aborted records take offsets
 * but yield no record, so a gap before the end is read, as the source would read it, to see whether it is empty.
 */
final class EndFinder {
    private static final Duration POLL = Duration.ofMillis(100);

    private final Supplier<Consumer<byte[], byte[]>> newEndsClient;
    private final Supplier<Consumer<byte[], byte[]>> newGapsClient;
    private final boolean resetsToEarliest;
    private final Map<TopicPartition, Gap> gaps = new HashMap<>();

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

    Set<TopicPartition> whichAreAtEnd(Map<TopicPartition, Long> positions, Duration timeout) {
        if (endsClient == null) {
            endsClient = newEndsClient.get();
        }
        Map<TopicPartition, Long> ends = endsClient.endOffsets(positions.keySet(), timeout);
        Set<TopicPartition> toRead = new HashSet<>();
        for (Map.Entry<TopicPartition, Long> end : ends.entrySet()) {
            TopicPartition partition = end.getKey();
            long position = requireNonNull(positions.get(partition));
            Gap gap = gaps.get(partition);
            if (gap == null || gap.position != position) {
                gap = new Gap(position, offsetOf(position, partition, end.getValue(), timeout));
                gaps.put(partition, gap);
            }
            if (!gap.holdsRecord && gap.emptyUpTo < end.getValue()) {
                toRead.add(partition);
            }
        }
        if (!toRead.isEmpty()) {
            read(toRead);
        }
        Set<TopicPartition> atEnd = new HashSet<>(ends.keySet());
        atEnd.removeIf(partition ->
                gapOf(partition).holdsRecord || gapOf(partition).emptyUpTo != requireNonNull(ends.get(partition)));
        return atEnd;
    }

    /** Until a partition's first record, the source knows only where it was told to start. */
    private long offsetOf(long position, TopicPartition partition, long end, Duration timeout) {
        if (position >= 0) {
            return position;
        }
        Consumer<byte[], byte[]> client = requireNonNull(endsClient);
        Set<TopicPartition> only = Collections.singleton(partition);
        boolean fromCommitted = position == KafkaPartitionSplit.COMMITTED_OFFSET;
        OffsetAndMetadata committed =
                fromCommitted ? client.committed(only, timeout).get(partition) : null;
        if (committed != null) {
            return committed.offset();
        }
        boolean fromStart = position == KafkaPartitionSplit.EARLIEST_OFFSET || (fromCommitted && resetsToEarliest);
        return fromStart ? requireNonNull(client.beginningOffsets(only, timeout).get(partition)) : end;
    }

    /** One short poll for each question. What it does not get to is not at its end yet, and is read on next time. */
    private void read(Set<TopicPartition> partitions) {
        if (gapsClient == null) {
            gapsClient = newGapsClient.get();
        }
        if (!gapsClient.assignment().equals(partitions)) {
            gapsClient.assign(partitions);
        }
        for (TopicPartition partition : partitions) {
            gapsClient.seek(partition, gapOf(partition).emptyUpTo);
        }
        Set<TopicPartition> withRecords = gapsClient.poll(POLL).partitions();
        for (TopicPartition partition : partitions) {
            gapOf(partition).holdsRecord = withRecords.contains(partition);
            gapOf(partition).emptyUpTo = gapsClient.position(partition, POLL);
        }
    }

    private Gap gapOf(TopicPartition partition) {
        return requireNonNull(gaps.get(partition));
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
    }
}
