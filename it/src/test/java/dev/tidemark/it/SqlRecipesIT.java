package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Sql;
import dev.tidemark.it.testing.Times;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The recipes on the SQL page. */
class SqlRecipesIT {
    @TempDir
    Path folder;

    private Sql withClicks(String... rows) throws Exception {
        Path file = Files.write(folder.resolve("clicks.csv"), List.of(rows));
        return new Sql(true, 1).execute("""
                CREATE TABLE clicks (
                  written STRING,
                  ts AS COALESCE(TRY_EVENT_TIME(written), TO_TIMESTAMP_LTZ(0, 3)),
                  WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND)
                ) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '/data/clicks');""".replace("/data/clicks", file.toString()));
    }

    @Test
    void rowsWithoutATimeFailNothingAndAreFoundAmongTheLateOnes() throws Exception {
        Sql sql = withClicks(
                "2024-03-05T10:00:00Z",
                "2024-03-05T10:00:01Z",
                "2024-03-05T10:00:02Z",
                "unknown",
                "2024-03-05T09:00:00Z",
                "2024-03-05T10:00:03Z");

        assertThat(Sql.sum(sql.rows(Sql.countPerSecond("clicks")))).isEqualTo(4);
        assertThat(sql.rows("SELECT written FROM clicks WHERE ts <= CURRENT_WATERMARK(ts);"))
                .containsExactly("2024-03-05T09:00:00Z", "unknown");
    }

    @Tag("cluster")
    @Test
    void aTemporalJoinGoesOnWhileItsRatesAreQuiet() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        String topic = UUID.randomUUID().toString();
        kafka.createTopic(topic + "orders", List.of(List.of()));
        kafka.createTopic(topic + "rates", List.of(List.of()));
        String table = """
                CREATE TABLE %s (currency STRING, amount INT, millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3),
                  WATERMARK FOR ts AS ts - INTERVAL '1' SECOND%s)
                WITH ('topic' = '%s%1$s', 'properties.bootstrap.servers' = '%s', 'value.format' = 'csv', %s)""";
        Sql sql = new Sql(true, 1)
                .execute(
                        table.formatted(
                                "orders",
                                "",
                                topic,
                                kafka.address(),
                                "'connector' = 'kafka', 'scan.startup.mode' = 'earliest-offset'"),
                        table.formatted(
                                "rates",
                                ", PRIMARY KEY (currency) NOT ENFORCED",
                                topic,
                                kafka.address(),
                                "'connector' = 'upsert-kafka', 'key.format' = 'csv'"),
                        "ALTER TABLE rates SET ('tidemark.advance-when-quiet' = '10 s');".replace("10 s", "2 s"));

        try (KafkaProducer<String, String> producer = kafka.producer(Map.of());
                RunningJob job = sql.start("""
                        SELECT o.amount * r.amount
                        FROM orders o JOIN rates FOR SYSTEM_TIME AS OF o.ts r ON o.currency = r.currency;""")) {
            producer.send(new ProducerRecord<>(topic + "rates", "EUR", "EUR,2," + System.currentTimeMillis()))
                    .get();

            job.await("an order", lines -> {
                var unused =
                        producer.send(new ProducerRecord<>(topic + "orders", "EUR,3," + System.currentTimeMillis()));
                return lines.contains("+I[6]");
            });
        }
    }

    /** This is Flink's own doing, of which the page warns. */
    @Test
    void afterARestoreAGroupWindowFiresAgainAndAWindowFunctionDoesNot() throws Exception {
        Path files = Files.createDirectory(folder.resolve("events"));
        String table = """
                CREATE TABLE events (millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND)
                WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s', 'source.monitor-interval' = '200 ms')""".formatted(files.toUri());
        String query = """
                SELECT 'group', SECOND(TUMBLE_START(ts, INTERVAL '1' SECOND)), COUNT(*) FROM events
                GROUP BY TUMBLE(ts, INTERVAL '1' SECOND)
                UNION ALL SELECT 'function', SECOND(window_start), COUNT(*)
                FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(ts), INTERVAL '1' SECOND)) GROUP BY window_start, window_end""";
        Files.write(files.resolve("1.csv"), Times.seconds(0, 10));
        String savepoint;
        try (RunningJob job = new Sql(false, 1).execute(table).start(query)) {
            job.await("eight windows each", lines -> lines.size() == 16);
            savepoint = job.stopWithSavepoint(folder);
        }
        Files.write(files.resolve("2.csv"), List.of("" + START, "" + (START + 20_000)));

        try (RunningJob job = new Sql(false, 1, "execution.state-recovery.path", savepoint)
                .execute(table)
                .start(query)) {
            job.await("the open windows", lines -> lines.containsAll(List.of("+I[group, 9, 1]", "+I[function, 9, 1]")));
            assertThat(job.lines()).contains("+I[group, 0, 1]").doesNotContain("+I[function, 0, 1]");
        }
    }
}
