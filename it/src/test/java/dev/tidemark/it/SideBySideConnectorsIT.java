package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Comparison;
import dev.tidemark.it.testing.RunningJob;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** As {@link SideBySideIT}, with the order, the batches and the timestamps of real connectors. */
class SideBySideConnectorsIT {
    private static final int BACKLOG = 100_000;

    private final Comparison comparison = new Comparison();
    private final String topic = UUID.randomUUID().toString();

    private static String message(long time) {
        return time + " " + "x".repeat(200);
    }

    private static long timeOf(String message) {
        return Long.parseLong(message.substring(0, message.indexOf(' ')));
    }

    private static List<String> messages(long from, long spacing, int count) {
        return LongStream.range(0, count)
                .mapToObj(i -> message(from + i * spacing))
                .toList();
    }

    private RunningJob run(int parallelism, Supplier<Source<String, ?, ?>> source) throws Exception {
        StreamExecutionEnvironment env = Comparison.env(parallelism);
        Duration lag = Duration.ofSeconds(1);
        WatermarkStrategy<String> ours =
                EventTimeStrategy.<String>of(SideBySideConnectorsIT::timeOf).withMaxLag(lag);
        WatermarkStrategy<String> flinks = WatermarkStrategy.<String>forBoundedOutOfOrderness(lag)
                .withTimestampAssigner((message, stamp) -> timeOf(message));
        comparison.tidemark.watch(env.fromSource(source.get(), ours, "Tidemark"));
        return new RunningJob(comparison.flink.watch(env.fromSource(source.get(), flinks, "Flink")));
    }

    @Tag("cluster")
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aBackfillFromKafkaWithAPartitionOfFiveRecordsFiresWindowsWhileItIsRead(int parallelism) throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic(
                topic,
                List.of(messages(START, 10, BACKLOG), messages(START + HOUR, HOUR, 5), messages(START, 10, BACKLOG)));
        try (RunningJob job = run(parallelism, () -> kafka.source(topic).build())) {
            job.await("the first window", lines -> comparison.bothHaveReached(START + 1000));
        }
        comparison.print("Kafka, parallelism " + parallelism);

        assertThat(comparison.tidemark.records()).isLessThan(BACKLOG / 2);
        assertThat(comparison.tidemark.late()).isZero();
    }

    @Tag("cluster")
    @Test
    void liveDataAfterAnImportIsCurrentAlthoughKafkasTimestampsAreSlow() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        long start = System.currentTimeMillis();
        long imported = start - 30 * 24 * HOUR;
        kafka.createTopic(topic, List.of(messages(imported, 100, 2000)));
        try (RunningJob job = run(1, () -> kafka.source(topic).build());
                KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            job.await("the import", lines -> comparison.bothHaveReached(imported + 190_000));
            job.await("the present", lines -> {
                long now = System.currentTimeMillis();
                var unused = producer.send(new ProducerRecord<>(topic, 0, now - 3000, null, message(now)));
                return comparison.bothHaveReached(start);
            });
        }

        assertThat(comparison.tidemark.late()).isZero();
    }

    @Test
    void filesThatAreEachReadWithinASecondMoveTime(@TempDir Path folder) throws Exception {
        Path input = Files.createDirectory(folder.resolve("input"));
        int lines = 4000;
        try (RunningJob job = run(
                1,
                () -> FileSource.forRecordStreamFormat(
                                new TextLineInputFormat(), new org.apache.flink.core.fs.Path(input.toUri()))
                        .monitorContinuously(Duration.ofMillis(50))
                        .build())) {
            for (int file = 0; file < 6; file++) {
                Path written = Files.write(folder.resolve("file"), messages(START + file * HOUR, 100, lines));
                Files.move(written, input.resolve("file " + file));
                long read = (file + 1L) * lines;
                job.await("a file", unused -> comparison.bothHaveRead(read));
            }
            long flinks = comparison.flink.watermark();
            assertThat(flinks).isGreaterThan(START);
            // Each pipeline has its own ticks, so the two may have seen a file up to different lines.
            job.await("Flink's watermark", unused -> comparison.tidemark.watermark() >= flinks - 2 * HOUR);
        }

        assertThat(comparison.tidemark.late()).isZero();
    }
}
