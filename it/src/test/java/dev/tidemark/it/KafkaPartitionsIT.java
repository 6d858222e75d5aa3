package dev.tidemark.it;

import static dev.tidemark.it.testing.Times.seconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Comparison;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.Times_PlainEventTime;
import dev.tidemark.kafka.QuietKafkaSource;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Partitions that could hold a job's time for good, on a real broker. One job reads through the wrapper, and through the
 * plain source with Flink's own strategy and idleness. Both are set to 4 s.
 */
@Tag("cluster")
class KafkaPartitionsIT {
    private final KafkaBroker kafka = KafkaBroker.shared();
    private final Comparison comparison = new Comparison();
    private final String odd = UUID.randomUUID().toString();
    private final String live = odd + "-live";
    private Duration quiet = Duration.ofSeconds(4);

    private RunningJob run(int parallelism, KafkaSourceBuilder<String> builder) throws Exception {
        KafkaSource<String> source =
                builder.setProperty("allow.auto.create.topics", "false").build();
        StreamExecutionEnvironment env = Comparison.env(parallelism);
        WatermarkStrategy<String> flinks = WatermarkStrategy.<String>forBoundedOutOfOrderness(Duration.ofSeconds(1))
                .withTimestampAssigner((message, stamp) -> Long.parseLong(message))
                .withIdleness(quiet);
        EventTimeStrategy<String> ours = Times_PlainEventTime.strategy().withAdvanceWhenQuiet(quiet);
        comparison.tidemark.watch(env.fromSource(QuietKafkaSource.of(source), ours, "Tidemark"));
        return new RunningJob(comparison.flink.watch(env.fromSource(source, flinks, "Flink")));
    }

    /** One topic has 20 records from years ago, and the other will get live ones. */
    private KafkaSourceBuilder<String> bothTopics(List<List<String>> oldRecords) throws Exception {
        kafka.createTopic(odd, oldRecords);
        kafka.createTopic(live, List.of(List.of()));
        return kafka.anyTopic().setTopicPattern(Pattern.compile(odd + ".*"));
    }

    private void awaitRecords(RunningJob job, long records) throws Exception {
        job.await(records + " records", lines -> comparison.bothHaveRead(records));
    }

    /** Sends the present until both watermarks have passed a moment that is further off than the setting. */
    private void assertTimeGoesOn(RunningJob job) throws Exception {
        long goal = System.currentTimeMillis() + quiet.toMillis();
        AtomicLong previous = new AtomicLong(System.currentTimeMillis());
        LongAccumulator longestSilence = new LongAccumulator(Math::max, 0);
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            job.await("the present", lines -> {
                long now = System.currentTimeMillis();
                long before = previous.getAndSet(now);
                var unused = producer.send(
                        new ProducerRecord<>(live, 0, null, "" + now),
                        (stored, failure) -> longestSilence.accumulate(System.currentTimeMillis() - before));
                return comparison.bothHaveReached(goal + 1);
            });
        }
        assumeTrue(longestSilence.get() < quiet.toMillis(), "this machine left a real silence, which may cost records");
        assertThat(comparison.tidemark.late()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aRetiredPartitionBesideALiveOne(int parallelism) throws Exception {
        kafka.createTopic(live, List.of(List.of(), seconds(0, 20)));
        try (RunningJob job = run(parallelism, kafka.source(live))) {
            assertTimeGoesOn(job);
        }
    }

    @Test
    @SuppressWarnings("deprecation") // Kafka 4 deprecates the type that the connector still takes.
    void aCommittedOffsetThatHasExpired() throws Exception {
        KafkaSourceBuilder<String> source = bothTopics(List.of(seconds(0, 20)))
                .setGroupId(odd)
                .setStartingOffsets(OffsetsInitializer.committedOffsets(OffsetResetStrategy.valueOf("LATEST")));
        TopicPartition partition = new TopicPartition(odd, 0);
        try (Admin admin = kafka.admin()) {
            admin.alterConsumerGroupOffsets(odd, Map.of(partition, new OffsetAndMetadata(2)))
                    .all()
                    .get();
            admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(10)))
                    .all()
                    .get();
        }

        try (RunningJob job = run(1, source)) {
            assertTimeGoesOn(job);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aTopicThatIsDeletedOrMadeAgain(int newPartitions) throws Exception {
        try (RunningJob job = run(1, bothTopics(List.of(seconds(0, 10), seconds(10, 20))));
                Admin admin = kafka.admin()) {
            awaitRecords(job, 20);
            admin.deleteTopics(List.of(odd)).all().get();
            if (newPartitions > 0) {
                kafka.createTopic(odd, Collections.nCopies(newPartitions, List.of()));
            }

            assertTimeGoesOn(job);
        }
    }

    private static void sendAll(KafkaProducer<String, String> producer, List<ProducerRecord<String, String>> records)
            throws Exception {
        for (Future<?> sent : records.stream().map(producer::send).toList()) {
            sent.get();
        }
    }

    @Test
    void aTransactionThatIsAbortedAfterFifteenSecondsAndSentAgain() throws Exception {
        quiet = Duration.ofSeconds(12);
        kafka.createTopic(live, List.of(seconds(0, 1)));
        List<ProducerRecord<String, String>> records = LongStream.rangeClosed(1, 150)
                .mapToObj(i -> new ProducerRecord<String, String>(live, "" + (Tick.START + 100 * i)))
                .toList();
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of("transactional.id", live))) {
            producer.initTransactions();
            producer.beginTransaction();
            sendAll(producer, records);
            try (RunningJob job = run(1, kafka.source(live).setProperty("isolation.level", "read_committed"))) {
                awaitRecords(job, 1);
                Thread.sleep(15_000);
                producer.abortTransaction();
                Thread.sleep(2000);
                producer.beginTransaction();
                sendAll(producer, records);
                producer.commitTransaction();

                awaitRecords(job, 151);
            }
        }
        assertThat(comparison.both()).allMatch(each -> each.late() == 0);
    }

    /** By then, the wrapper's client has the topic's old partitions in its cache. */
    @Test
    void aTransactionInAPartitionThatIsAddedLater() throws Exception {
        kafka.createTopic(live, List.of(seconds(0, 1)));
        KafkaSourceBuilder<String> source = kafka.source(live)
                .setProperty("isolation.level", "read_committed")
                .setProperty("partition.discovery.interval.ms", "200");
        try (RunningJob job = run(1, source);
                Admin admin = kafka.admin();
                KafkaProducer<String, String> producer = kafka.producer(Map.of("transactional.id", live))) {
            producer.initTransactions();
            job.await("a confirmed silence", lines -> comparison.tidemark.watermark() > Tick.START);
            admin.createPartitions(Map.of(live, NewPartitions.increaseTo(2)))
                    .all()
                    .get();
            long first = Tick.START + Tick.HOUR;
            producer.beginTransaction();
            producer.send(new ProducerRecord<>(live, 1, null, "" + first)).get();
            producer.commitTransaction();
            producer.beginTransaction();
            sendAll(
                    producer,
                    LongStream.rangeClosed(1, 100)
                            .mapToObj(i -> new ProducerRecord<String, String>(live, 1, null, "" + (first + 100 * i)))
                            .toList());
            awaitRecords(job, 2);
            Thread.sleep(15_000);
            producer.commitTransaction();
            awaitRecords(job, 102);
        }
        assertThat(comparison.both()).allMatch(each -> each.late() == 0);
    }
}
