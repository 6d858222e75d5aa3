package dev.tidemark.kafka;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.common.TopicPartition;

/** Answers one question, off the caller's thread. */
interface Broker extends AutoCloseable {
    /** Takes each partition's next offset, or the marker for where the source was told to start. */
    CompletableFuture<Map<TopicPartition, PartitionStatus>> statusOf(
            Map<TopicPartition, Long> positions, Duration timeout);

    @Override
    void close();
}
