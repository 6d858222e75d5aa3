package dev.tidemark.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** One partition on a broker, and clients for it. An offset in its range that has no record is a marker's. */
final class FakeLog {
    static final TopicPartition PARTITION = new TopicPartition("topic", 0);

    final TreeSet<Long> records = new TreeSet<>();
    long start;
    long end;

    @Nullable
    Long openTransactionFrom;

    @Nullable
    Long committed;

    int polls;

    /** Whether a client that is made now will cache only another partition of the topic. */
    boolean isNewToClients;

    /** Whether the broker says that it does not know the topic, as one may that has just started. */
    boolean isForgotten;

    int clients;

    Consumer<byte[], byte[]> client(boolean readsOnlyCommitted) {
        int cached = isNewToClients ? 7 : PARTITION.partition();
        clients++;
        return new MockConsumer<>(OffsetResetStrategy.NONE) {
            @Override
            public List<PartitionInfo> partitionsFor(String topic, Duration timeout) {
                return topic.equals(PARTITION.topic()) && !isForgotten
                        ? List.of(new PartitionInfo(topic, cached, null, null, null))
                        : List.of();
            }

            @Override
            public Map<String, List<PartitionInfo>> listTopics(Duration timeout) {
                throw new AssertionError("A large cluster has thousands of topics to list");
            }

            @Override
            public Map<TopicPartition, Long> endOffsets(Collection<TopicPartition> partitions, Duration timeout) {
                assertThat(partitions).as("a question that would time out").allMatch(PARTITION::equals);
                assertThat(assignment())
                        .as("assigned, or the client would warn")
                        .containsAll(partitions);
                return Map.of(PARTITION, readableEnd());
            }

            @Override
            public Map<TopicPartition, Long> beginningOffsets(Collection<TopicPartition> partitions, Duration timeout) {
                return Map.of(PARTITION, start);
            }

            @Override
            public synchronized Map<TopicPartition, OffsetAndMetadata> committed(
                    Set<TopicPartition> partitions, Duration timeout) {
                return committed == null ? Map.of() : Map.of(PARTITION, new OffsetAndMetadata(committed));
            }

            @Override
            public synchronized ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
                polls++;
                List<ConsumerRecord<byte[], byte[]>> read = records.subSet(position(PARTITION), readableEnd()).stream()
                        .map(offset -> new ConsumerRecord<>(PARTITION.topic(), 0, offset, new byte[0], new byte[0]))
                        .toList();
                seek(PARTITION, readableEnd());
                return new ConsumerRecords<>(read.isEmpty() ? Map.of() : Map.of(PARTITION, read));
            }

            private long readableEnd() {
                return readsOnlyCommitted && openTransactionFrom != null ? openTransactionFrom : end;
            }
        };
    }
}
