package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static dev.tidemark.it.testing.Times.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.SqlClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** The module as SQL users install it: one jar beside flink-sql-connector-kafka, in Flink's own distribution. */
@Tag("once")
@Tag("cluster")
@Isolated("It runs several Flinks at once")
class SqlClientIT {
    /** Each Flink with its connector. */
    private static final Map<String, String> RELEASES = Map.of("1.20.1", "3.2.0-1.19", "2.2.0", "5.0.0-2.2");

    private static final String SCRIPT = """
            CREATE TABLE events (millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND)
            WITH ('connector' = 'kafka', 'topic' = 'wrong', 'format' = 'csv', 'properties.bootstrap.servers' = '%s',
                  'scan.startup.mode' = 'earliest-offset');
            CREATE TABLE quiet WITH ('topic' = 'quiet', 'tidemark.advance-when-quiet' = '6 s') LIKE events;
            CREATE TABLE printed (name STRING, n BIGINT) WITH ('connector' = 'print');

            INSERT INTO printed SELECT 'plain', COUNT(*) FROM events GROUP BY TUMBLE(ts, INTERVAL '1' SECOND);

            LOAD MODULE tidemark;
            SET 'table.dml-sync' = 'true';
            EXECUTE STATEMENT SET BEGIN
            INSERT INTO printed SELECT 'guarded', COUNT(*) FROM events GROUP BY TUMBLE(ts, INTERVAL '1' SECOND);
            INSERT INTO printed SELECT 'quiet', COUNT(*) FROM quiet GROUP BY TUMBLE(ts, INTERVAL '1' SECOND);
            END;
            """;

    @TempDir
    Path folder;

    private final List<JavaProcess> clients = new ArrayList<>();

    private void startAllWithKafka(Path script) throws Exception {
        for (Map.Entry<String, String> release : RELEASES.entrySet()) {
            String connector = ClassPaths.flinkJar("flink-sql-connector-kafka", release.getValue());
            clients.add(SqlClient.start(release.getKey(), script, folder, Javac.jar("sql"), connector));
        }
    }

    @AfterEach
    void stopAll() {
        clients.forEach(JavaProcess::close);
    }

    private static LongStream numbers(List<String> output, String line) {
        return Pattern.compile(line)
                .matcher(String.join("\n", output))
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)));
    }

    private static long counted(JavaProcess client, String name) throws IOException {
        return numbers(client.output(), "\\+I\\[" + name + ", (\\d+)]").sum();
    }

    private void awaitInEach(String name, long rows) throws Exception {
        for (JavaProcess client : clients) {
            client.await(rows + " " + name + " rows", () -> counted(client, name) == rows);
        }
    }

    @Test
    void aWrongTimeCostsNoOtherRowTheLastWindowFiresAndAnOutageCostsNothing() throws Exception {
        try (KafkaBroker kafka = new KafkaBroker(folder)) {
            kafka.createTopic("wrong", List.of(seconds(0, 10)));
            kafka.createTopic("quiet", List.of(List.of()));
            startAllWithKafka(Files.writeString(folder.resolve("script.sql"), SCRIPT.formatted(kafka.address())));
            awaitInEach("plain", 8);
            awaitInEach("guarded", 8);

            try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
                for (String time : Stream.concat(Stream.of("" + (START + 8 * HOUR)), seconds(10, 50).stream())
                        .toList()) {
                    producer.send(new ProducerRecord<>("wrong", time)).get();
                    Thread.sleep(100);
                }
            }
            awaitInEach("guarded", 48);
            for (JavaProcess client : clients) {
                assertThat(counted(client, "plain")).isLessThan(40);
            }

            kafka.send("quiet", 0, seconds(0, 10));
            awaitInEach("quiet", 8);
            kafka.stop();
            Thread.sleep(10_000);
            kafka.start();
            kafka.send("quiet", 0, seconds(10, 20));
            awaitInEach("quiet", 20);
        }
    }

    /** The client runs its statements in a gateway of its own, whose lib folder lacks our jar here. */
    @Test
    void theScriptInTheDocsLosesMostRowsUntilItIsGuardedAlsoAfterAddJar() throws Exception {
        String addJar = """
                ADD JAR '/opt/jars/tidemark-sql-@project.version@.jar';
                LOAD MODULE tidemark;""".replaceFirst("/opt.*jar", Javac.jar("sql").toString());
        String script = Files.readString(Path.of("../example/src/main/sql/one-wrong-time.sql"))
                .replace("LOAD MODULE tidemark;", addJar);
        for (String release : RELEASES.keySet()) {
            clients.add(SqlClient.start(release, Files.writeString(folder.resolve(release + ".sql"), script), folder));
        }

        for (JavaProcess client : clients) {
            assertThat(numbers(client.awaitOutput(), "(?m)^\\| \\+I \\|.*\\| +(\\d+) \\|$"))
                    .containsExactly(99L, 1L, 4999L, 1L);
        }
    }
}
