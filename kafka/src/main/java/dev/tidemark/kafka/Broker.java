package dev.tidemark.kafka;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.common.TopicPartition;

/** Answers one question, off the caller's thread. */
interface Broker extends AutoCloseable {
    /** Which of these partitions have nothing more to read, given each one's next offset or starting marker. */
    CompletableFuture<Set<TopicPartition>> whichAreAtEnd(Map<TopicPartition, Long> positions, Duration timeout);

    @Override
    void close();
}
