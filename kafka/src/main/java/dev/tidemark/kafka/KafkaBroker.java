package dev.tidemark.kafka;

import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** The thread and the clients that ask a real broker. Neither exists until a partition has been silent. */
final class KafkaBroker implements Broker {
    private static final long CLOSING_SECONDS = 10;

    private final Properties settings;
    private final String name;
    private final ExecutorService executor;
    private final EndFinder finder;

    private @Nullable Thread asker;

    KafkaBroker(Properties settings, int subtask) {
        this.settings = settings;
        this.name = settings.getProperty("client.id.prefix", "source") + "-tidemark-" + subtask;
        // Kafka loads login modules and the like through the context class loader, which this thread inherits.
        this.executor = Executors.newSingleThreadExecutor(task -> {
            asker = new Thread(task, name);
            asker.setDaemon(true);
            return asker;
        });
        this.finder = new EndFinder(
                () -> client("ends", "read_uncommitted"),
                () -> client("gaps", settings.getProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_uncommitted")),
                "earliest".equalsIgnoreCase(settings.getProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG)));
    }

    /** It is assigned its partitions and commits nothing, so the source's consumer group does not notice it. */
    private Consumer<byte[], byte[]> client(String purpose, String isolation) {
        Properties own = new Properties();
        own.putAll(settings);
        own.remove(ConsumerConfig.INTERCEPTOR_CLASSES_CONFIG);
        own.remove(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG);
        own.put(ConsumerConfig.CLIENT_ID_CONFIG, name + "-" + purpose);
        own.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, isolation);
        own.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
        own.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false");
        own.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        own.put(ConsumerConfig.FETCH_MIN_BYTES_CONFIG, "1");
        own.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "50");
        return new KafkaConsumer<>(own, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    @Override
    public CompletableFuture<Map<TopicPartition, PartitionStatus>> statusOf(
            Map<TopicPartition, Long> positions, Duration timeout) {
        return CompletableFuture.supplyAsync(() -> finder.statusOf(positions, timeout), executor);
    }

    /** It waits, because Flink closes the job's class loader next. Flink interrupts a task that it cancels. */
    @Override
    public void close() {
        if (asker == null) {
            return;
        }
        asker.interrupt();
        // The executor clears the interrupt before it runs this.
        executor.execute(finder::close);
        executor.shutdown();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(CLOSING_SECONDS);
        boolean wasInterrupted = false;
        while (asker.isAlive() && deadline - System.nanoTime() > 0) {
            try {
                TimeUnit.NANOSECONDS.timedJoin(asker, deadline - System.nanoTime());
            } catch (InterruptedException e) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
