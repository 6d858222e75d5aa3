package dev.tidemark.it;

import static dev.tidemark.it.testing.Times.seconds;
import static dev.tidemark.it.testing.Windows.counted;
import static dev.tidemark.it.testing.Windows.late;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Triage;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.FailOnCheckpoint;
import dev.tidemark.it.testing.Logged;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Times_PlainEventTime;
import dev.tidemark.it.testing.Times_QuietEventTime;
import dev.tidemark.it.testing.Windows;
import dev.tidemark.kafka.QuietKafkaSource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Kafka wrapper on a real broker. advanceWhenQuiet is 3 s, and maxLag and the windows are 1 s. */
@Tag("cluster")
class QuietKafkaIT {
    private static final EventTimeStrategy<String> QUIET = Times_QuietEventTime.strategy();
    private static final AtomicBoolean FAIL_NOW = new AtomicBoolean();

    private final KafkaBroker kafka = KafkaBroker.shared();
    private final String topic = UUID.randomUUID().toString();

    private static DataStream<String> read(StreamExecutionEnvironment env, Source<String, ?, ?> source) {
        return env.fromSource(source, QUIET, "times").uid("times");
    }

    private static RunningJob run(DataStream<String> timed) throws Exception {
        return new RunningJob(Windows.accountFor(timed));
    }

    private static void awaitAllOnTime(RunningJob job, long records) throws Exception {
        job.await(records + " records", lines -> counted(lines) + late(lines) >= records);
        assertThat(late(job.lines())).isZero();
        assertThat(counted(job.lines())).isEqualTo(records);
    }

    private QuietKafkaSource<String> wrapped() {
        return QuietKafkaSource.of(kafka.source(topic).build());
    }

    /** At parallelism 4, one subtask has the empty partition and one has none. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void everyWindowFiresOnceRecordsStopAndWithoutTheSettingTheLastDoesNot(int parallelism) throws Exception {
        kafka.createTopic(topic, List.of(seconds(0, 20), List.of(), seconds(0, 20)));
        Triage<String> triage = Triage.fromSource(Flink.env(parallelism), wrapped(), QUIET, "times");
        EventTimeStrategy<String> waiting = Times_PlainEventTime.strategy().withIdleness(Duration.ofSeconds(3));
        try (RunningJob job = run(triage.valid());
                RunningJob plain =
                        run(Flink.env(1).fromSource(kafka.source(topic).build(), waiting, "times"))) {
            job.await("the first windows", lines -> counted(lines) > 0);
            plain.await("the first windows", lines -> counted(lines) > 0);
            kafka.send(topic, 0, seconds(60, 80));

            awaitAllOnTime(job, 60);

            // It has had the same silence in which the other job fired its last windows.
            plain.await("all but the last windows", lines -> counted(lines) >= 58);
            assertThat(counted(plain.lines())).isEqualTo(58);
        }
    }

    @Test
    void anOutageCostsTheWrapperNothingAndThePlainSourceSomeRecords(@TempDir Path folder) throws Exception {
        try (KafkaBroker own = new KafkaBroker(folder)) {
            own.createTopic(topic, List.of(seconds(0, 20)));
            EventTimeStrategy<String> strategy = QUIET.withAdvanceWhenQuiet(Duration.ofSeconds(5));
            KafkaSource<String> source = own.source(topic).build();
            // By default, Kafka 4's producer forgets its topics in an outage, and then blocks instead of buffering.
            try (KafkaProducer<String, String> producer = own.producer(Map.of("metadata.recovery.strategy", "none"));
                    RunningJob job = run(Flink.env(1).fromSource(QuietKafkaSource.of(source), strategy, "times"));
                    RunningJob plain = run(Flink.env(1).fromSource(source, strategy, "times"))) {
                int second = 20;
                for (; counted(job.lines()) == 0 || counted(plain.lines()) == 0; second++) {
                    producer.send(message(second)).get();
                    Thread.sleep(300);
                }
                own.stop();
                for (int end = second + 15; second < end; second++) {
                    var unused = producer.send(message(second));
                    Thread.sleep(1000);
                }
                own.start();

                awaitAllOnTime(job, second);
                plain.await("a late record", lines -> late(lines) > 0);
            }
        }
    }

    private ProducerRecord<String, String> message(int second) {
        return new ProducerRecord<>(topic, 0, null, seconds(second, second + 1).get(0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSlowSinkLosesNothing(boolean wraps) throws Exception {
        String padding = " ".repeat(200);
        List<String> messages = seconds(0, 50).stream()
                .flatMap(time -> Collections.nCopies(100, time + padding).stream())
                .toList();
        kafka.createTopic(topic, List.of(messages.subList(0, 100), List.of()));
        StreamExecutionEnvironment env = Flink.env(1, "taskmanager.memory.segment-size", "4 kb");
        Source<String, ?, ?> source = wraps ? wrapped() : kafka.source(topic).build();
        String slowOne = messages.get(300);
        DataStream<String> slow = env.fromSource(source, QUIET.withIdleness(Duration.ofSeconds(1)), "times")
                .rebalance()
                .map(message -> {
                    Thread.sleep(message.equals(slowOne) ? 80 : 0);
                    return message;
                });
        kafka.send(topic, 0, messages.subList(100, 5000));

        try (RunningJob job = run(slow)) {
            awaitAllOnTime(job, 5000);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"read_committed", "read_uncommitted"})
    void anOpenTransactionLosesNothingAndMarkersHoldNothingBack(String isolation) throws Exception {
        kafka.createTopic(topic, List.of(seconds(0, 20)));
        KafkaSource<String> source =
                kafka.source(topic).setProperty("isolation.level", isolation).build();
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of("transactional.id", topic))) {
            producer.initTransactions();
            producer.beginTransaction();
            producer.send(message(20)).get();
            try (RunningJob job = run(read(Flink.env(1), QuietKafkaSource.of(source)))) {
                job.await("the first windows", lines -> counted(lines) > 0);
                Thread.sleep(8000);
                producer.commitTransaction();
                producer.beginTransaction();
                producer.send(message(100)).get();
                producer.abortTransaction();

                awaitAllOnTime(job, isolation.equals("read_committed") ? 21 : 22);
            }
        }
    }

    @Test
    void aBackfillThatPausesForLessThanTheSettingLosesNothing() throws Exception {
        kafka.createTopic(topic, List.of(seconds(0, 20)));
        EventTimeStrategy<String> strategy = QUIET.withAdvanceWhenQuiet(Duration.ofSeconds(24));

        try (RunningJob job = run(Flink.env(1).fromSource(wrapped(), strategy, "times"))) {
            job.await("the first windows", lines -> counted(lines) > 0);
            // From half the setting on, the broker is asked and confirms the end. That alone must move nothing.
            Thread.sleep(14_000);
            kafka.send(topic, 0, seconds(20, 24));
            awaitAllOnTime(job, 22);
        }
    }

    @Test
    @SuppressWarnings("deprecation") // Kafka 4 deprecates the type that the connector still takes.
    void aPartitionThatIsAddedLaterHoldsNothingBackAndIsRead() throws Exception {
        kafka.createTopic(topic, List.of(seconds(0, 20)));
        KafkaSource<String> source = kafka.source(topic)
                .setGroupId(topic)
                .setStartingOffsets(OffsetsInitializer.committedOffsets(OffsetResetStrategy.valueOf("EARLIEST")))
                .setProperty("partition.discovery.interval.ms", "200")
                .build();
        try (Admin admin = kafka.admin();
                RunningJob job = run(read(Flink.env(2), QuietKafkaSource.of(source)))) {
            awaitAllOnTime(job, 20);
            admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(3)))
                    .all()
                    .get();
            kafka.send(topic, 1, seconds(3600, 3620));
            awaitAllOnTime(job, 40);
        }
    }

    @Test
    void savepointsSwapBothWays(@TempDir Path folder) throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        List<Source<String, ?, ?>> sources = List.of(
                kafka.source(topic).build(), wrapped(), kafka.source(topic).build());
        String[] restore = {};
        for (int i = 0; i < sources.size(); i++) {
            kafka.send(topic, 0, seconds(100 * i, 100 * i + 20));
            try (RunningJob job = run(read(Flink.env(1, restore), sources.get(i)))) {
                awaitAllOnTime(job, 20);
                restore = new String[] {"execution.state-recovery.path", job.stopWithSavepoint(folder)};
            }
        }
    }

    @Test
    void afterAFailoverDuringSilenceTimeWaitsForTheNextRecord() throws Exception {
        kafka.createTopic(topic, List.of(seconds(0, 620), List.of()));
        StreamExecutionEnvironment env = Flink.env(
                        1, "restart-strategy.type", "fixed-delay", "restart-strategy.fixed-delay.delay", "0 s")
                .enableCheckpointing(100);
        Logged logged = new Logged("has no time to move on from");
        // With this lag, the last windows stay open for ten minutes of silence.
        DataStream<String> timed = env.fromSource(wrapped(), QUIET.withMaxLag(Duration.ofMinutes(10)), "times")
                .process(new FailOnCheckpoint<>(() -> FAIL_NOW.getAndSet(false)));
        try (RunningJob job = run(timed)) {
            job.await("the first windows", lines -> counted(lines) > 0);
            FAIL_NOW.set(true);
            job.await("the failure", lines -> !FAIL_NOW.get());
            job.await("the reason", lines -> logged.lines().toString().contains("No record has come since"));
            assertThat(counted(job.lines())).as("a minute of silence later").isLessThan(50);

            kafka.send(topic, 0, seconds(1300, 1301));
            job.await("the restored windows", lines -> counted(lines) >= 620);
            assertThat(late(job.lines())).isZero();
        }
    }
}
