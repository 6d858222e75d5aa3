package dev.tidemark.it;

import static dev.tidemark.it.testing.Times.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Javac;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** One jar of the wrapper on each Kafka connector: the job in src/test/connectors is compiled against it, and run. */
@Tag("once")
@Tag("cluster")
@Isolated("It runs several Flinks at once")
class ConnectorsIT {
    private static final Path HELPERS = Path.of("src/test/releases");

    /** This client warns whenever it is asked about a partition that it is not assigned. */
    private static final String NOISY_CLIENT = "4.2.1";

    @TempDir
    Path folder;

    private final Map<String, JavaProcess> running = new LinkedHashMap<>();

    private JavaProcess start(String flink, String connector, String... addressAndTopics) throws Exception {
        String libraries = Javac.path(
                connector.startsWith("5.") ? ClassPaths.kafkaClient(NOISY_CLIENT) : folder,
                ClassPaths.flink(flink),
                ClassPaths.connector(connector),
                Javac.jar("runtime"),
                Javac.jar("kafka"));
        Path classes = Javac.compile(
                Javac.THIS_JDK,
                Path.of("src/test/connectors"),
                libraries,
                folder,
                "--release",
                "8",
                "-proc:none",
                "-Xlint:-options",
                "-sourcepath",
                HELPERS.resolve("java").toString());
        return new JavaProcess(
                folder,
                Javac.path(classes, HELPERS, libraries),
                Stream.concat(Stream.of("release.KafkaJobs"), Stream.of(addressAndTopics))
                        .toArray(String[]::new));
    }

    /** Each release is a Flink and a connector, with a space between them. They all read the same topics at once. */
    private void startAll(List<String> releases, String... addressAndTopics) throws Exception {
        for (String release : releases) {
            List<String> versions = List.of(release.split(" ", 2));
            running.put(release, start(versions.get(0), versions.get(1), addressAndTopics));
        }
    }

    @AfterEach
    void stopAll() {
        running.values().forEach(JavaProcess::close);
    }

    private void awaitInEach(String line) throws Exception {
        awaitInEach(line, () -> null);
    }

    private void awaitInEach(String line, Callable<?> meanwhile) throws Exception {
        Pattern pattern = Pattern.compile(line);
        for (Map.Entry<String, JavaProcess> jobs : running.entrySet()) {
            jobs.getValue().await(line + " on " + jobs.getKey(), () -> {
                meanwhile.call();
                return jobs.getValue().output().stream().anyMatch(pattern.asMatchPredicate());
            });
        }
    }

    @Test
    void theLastWindowFiresARetiredPartitionHoldsNothingAndAnOutageCostsNothing() throws Exception {
        try (KafkaBroker kafka = new KafkaBroker(folder)) {
            kafka.createTopic("evening", List.of(seconds(0, 20), List.of()));
            kafka.createTopic("retired", List.of(seconds(0, 20), List.of()));
            kafka.createTopic("outage", List.of(List.of()));
            startAll(
                    List.of("1.15.4 1.15.0", "1.17.2 3.1.0-1.17", "1.20.5 3.4.0-1.20", "2.3.0 5.0.0-2.2"),
                    kafka.address(),
                    "evening",
                    "retired",
                    "outage");

            awaitInEach("evening counted 20 quietAdvanceMillis");
            try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
                // Any more than the retired partition's 20 are live records.
                awaitInEach(
                        "retired counted (\\d{3,}|[3-9]\\d).*",
                        () -> producer.send(new ProducerRecord<>("retired", 1, null, "" + System.currentTimeMillis()))
                                .get());
            }
            assertThat(running.get("2.3.0 5.0.0-2.2").log().lines())
                    .noneMatch(line -> line.matches(".*WARN .*-tidemark-.*"));

            kafka.send("outage", 0, seconds(0, 10));
            awaitInEach("outage counted 8");
            kafka.stop();
            awaitInEach("outage counted \\d+.* brokerUnconfirmedMillis");
            Thread.sleep(8000);
            kafka.start();
            kafka.send("outage", 0, seconds(10, 25));

            awaitInEach("outage counted 25.*");
            for (JavaProcess jobs : running.values()) {
                assertThat(jobs.log()).contains("Event time is held by outage-0");
            }
        }
    }

    @Tag("all-releases")
    @Test
    void theLastWindowFiresOnThoseBetween() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("between", List.of(seconds(0, 20), List.of()));
        startAll(
                List.of(
                        "1.16.0 1.16.0",
                        "1.18.1 3.0.2-1.18",
                        "1.19.3 3.2.0-1.19",
                        "1.20.1 3.3.0-1.20",
                        "2.0.0 4.0.1-2.0"),
                kafka.address(),
                "between");

        awaitInEach("between counted 20 quietAdvanceMillis");
    }

    @Test
    void anOlderFlinkGetsAClearError() throws Exception {
        try (JavaProcess jobs = start("1.14.6", "1.14.6", KafkaBroker.shared().address(), "any")) {
            assertThat(jobs.awaitExit()).isNotZero();
            assertThat(jobs.log()).contains("QuietKafkaSource needs Flink 1.15 or later.");
        }
    }
}
