package dev.tidemark.benchmark;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.kafka.QuietKafkaSource;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/** A busy topic on a real broker, read with and without the wrapper by a job that does nothing else. */
final class KafkaBenchmark {
    static final int RECORDS = 3_000_000;

    static final String TOPIC = "busy";
    private static final AtomicLong SEEN = new AtomicLong();
    private static final AtomicLong FIRST_AT = new AtomicLong();
    private static final AtomicLong LAST_AT = new AtomicLong();

    private final KafkaBroker kafka;

    KafkaBenchmark(KafkaBroker kafka) throws Exception {
        this.kafka = kafka;
        fill(kafka);
    }

    static void fill(KafkaBroker kafka) throws Exception {
        List<String> partition = LongStream.range(0, RECORDS / 3)
                .mapToObj(i -> Long.toString(Inputs.LONG_AGO.toEpochMilli() + i))
                .toList();
        kafka.createTopic(TOPIC, List.of(partition, partition, partition));
    }

    /** In million records a second, from the first record to the last. */
    double rate(boolean wrapped) throws Exception {
        KafkaSource<String> plain =
                kafka.source(TOPIC).setBounded(OffsetsInitializer.latest()).build();
        Source<String, ?, ?> source = wrapped ? QuietKafkaSource.of(plain) : plain;
        EventTimeStrategy<String> strategy =
                EventTimeStrategy.<String>of(Long::parseLong).withAdvanceWhenQuiet(Duration.ofMinutes(1));
        StreamExecutionEnvironment env = JobBenchmark.environment();
        SEEN.set(0);
        env.fromSource(source, strategy, TOPIC).filter(message -> note()).sinkTo(new DiscardingSink<>());
        env.execute();
        if (SEEN.get() != RECORDS) {
            throw new IllegalStateException("The job read " + SEEN + " records");
        }
        return RECORDS * 1000.0 / (double) (LAST_AT.get() - FIRST_AT.get());
    }

    private static boolean note() {
        long seen = SEEN.incrementAndGet();
        if (seen == 1 || seen == RECORDS) {
            (seen == 1 ? FIRST_AT : LAST_AT).set(System.nanoTime());
        }
        return false;
    }
}
