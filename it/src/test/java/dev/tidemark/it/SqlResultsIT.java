package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * On clean data, queries give the same rows with and without the module. Where the connector allows it, the guarded job
 * never ends, so that its own watermarks have to bring every row out.
 */
class SqlResultsIT {
    private static final int ROWS = 600;

    /** The last rows have the key -1. They only move time past the others. */
    private static final int WITH_KEYS = 400;

    private static final String TIME = "ts AS CAST(TO_TIMESTAMP_LTZ(" + START
            + " + 100 * id, 3) AS TIMESTAMP(3)), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND";

    private static final List<String> WINDOWS = List.of(
            "SELECT 'tumble', k, SUM(id) FROM events GROUP BY k, TUMBLE(ts, INTERVAL '2' SECOND)",
            "SELECT 'hop', k, SUM(id) FROM events GROUP BY k, HOP(ts, INTERVAL '1' SECOND, INTERVAL '3' SECOND)",
            "SELECT 'session', k, SUM(id) FROM events GROUP BY k, SESSION(ts, INTERVAL '1' SECOND)");

    private static final String TEMPORAL_JOIN =
            "SELECT 'temporal', e.k, 1000 * e.id + v.id FROM events e JOIN versions FOR SYSTEM_TIME AS OF e.ts v ON e.k = v.k";

    private static final List<String> ON_APPENDS = List.of("""
            SELECT 'window function', k, SUM(id) FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(ts), INTERVAL '2' SECOND))
            GROUP BY k, window_start, window_end""", """
            SELECT 'interval', a.k, 1000 * a.id + COALESCE(b.id, 999) FROM events a LEFT JOIN events b
            ON a.k = b.k AND b.ts BETWEEN a.ts + INTERVAL '0.5' SECOND AND a.ts + INTERVAL '1' SECOND""", """
            SELECT 'first', k, id FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts) AS n FROM events)
            WHERE n = 1""", """
            SELECT 'match', k, total FROM events MATCH_RECOGNIZE (PARTITION BY k ORDER BY ts MEASURES a.id + b.id AS total
            AFTER MATCH SKIP PAST LAST ROW PATTERN (a b) DEFINE b AS b.id > a.id + 1)""", TEMPORAL_JOIN);

    private static final String VERSIONS = """
            CREATE VIEW versions AS SELECT k, id, ts
            FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts DESC) AS n FROM events) WHERE n = 1""";

    private final String topic = UUID.randomUUID().toString();

    /** Each key comes in bursts of seven rows. */
    private static int keyOf(int id) {
        return id < WITH_KEYS ? id / 7 % 5 : -1;
    }

    private static String csv(int id) {
        return id + "," + keyOf(id);
    }

    /** The tables are made for a bounded run if the function is given true. */
    private static void assertSameRows(
            int parallelism, List<String> more, boolean canBeEndless, Function<Boolean, String[]> tables)
            throws Exception {
        List<String> queries = Stream.concat(WINDOWS.stream(), more.stream()).toList();
        String all = "SELECT * FROM (" + String.join(" UNION ALL ", queries) + ") WHERE k >= 0";
        List<String> expected =
                new Sql(false, parallelism).execute(tables.apply(true)).rows(all);
        assertThat(expected.stream().map(row -> row.split(",", 2)[0]).distinct())
                .hasSameSizeAs(queries);

        Sql guarded = new Sql(false, parallelism)
                .execute("LOAD MODULE tidemark WITH ('require-guard' = 'true')")
                .execute(Arrays.stream(tables.apply(!canBeEndless))
                        .map(table -> table.contains("kafka") ? table : Sql.withFunction(table))
                        .toArray(String[]::new));
        if (!canBeEndless) {
            assertThat(guarded.rows(all)).isEqualTo(expected);
            return;
        }
        try (RunningJob job = guarded.start(all)) {
            job.await("as many rows", lines -> Sql.rowsOf(lines).size() >= expected.size());
            assertThat(Sql.rowsOf(job.lines())).isEqualTo(expected);
        }
    }

    @Test
    void datagen() throws Exception {
        String events = """
                CREATE TABLE events (id BIGINT, k AS CAST(IF(id < %d, MOD(id / 7, 5), -1) AS INT), %s)
                WITH ('connector' = 'datagen', 'rows-per-second' = '200',
                      'fields.id.kind' = 'sequence', 'fields.id.start' = '0', 'fields.id.end' = '%d')""".formatted(WITH_KEYS, TIME, ROWS - 1);

        assertSameRows(1, ON_APPENDS, false, bounded -> new String[] {events, VERSIONS});
    }

    @Test
    void files(@TempDir Path folder) throws Exception {
        Files.write(
                folder.resolve("events.csv"),
                IntStream.range(0, ROWS).mapToObj(SqlResultsIT::csv).toList());

        assertSameRows(1, ON_APPENDS, true, bounded -> new String[] {
            "CREATE TABLE events (id BIGINT, k INT, %s) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s'%s)"
                    .formatted(TIME, folder.toUri(), bounded ? "" : ", 'source.monitor-interval' = '1 min'"),
            VERSIONS
        });
    }

    /** Rows with one key are in one of three partitions, and the last rows are in all. */
    private void fill(String name, IntFunction<String> messageKey, IntPredicate isSent) throws Exception {
        KafkaBroker.shared().createTopic(name, List.of(List.of(), List.of(), List.of()));
        try (KafkaProducer<String, String> producer = KafkaBroker.shared().producer(Map.of())) {
            IntStream.range(0, ROWS).filter(isSent).forEach(id -> {
                int partition = (keyOf(id) < 0 ? id : keyOf(id)) % 3;
                var unused = producer.send(new ProducerRecord<>(name, partition, messageKey.apply(id), csv(id)));
            });
        }
    }

    private static String onKafka(String table, String connector, String name, String primaryKey, boolean bounded) {
        return "CREATE TABLE %s (id BIGINT, k INT, %s%s) WITH ('connector' = '%s', 'topic' = '%s', 'value.format' = 'csv', 'properties.bootstrap.servers' = '%s', %s%s)"
                .formatted(
                        table,
                        TIME,
                        primaryKey.isEmpty() ? "" : ", PRIMARY KEY (" + primaryKey + ") NOT ENFORCED",
                        connector,
                        name,
                        KafkaBroker.shared().address(),
                        primaryKey.isEmpty() ? "'scan.startup.mode' = 'earliest-offset'" : "'key.format' = 'csv'",
                        bounded ? ", 'scan.bounded.mode' = 'latest-offset'" : "");
    }

    @Tag("cluster")
    @Test
    void kafka() throws Exception {
        fill(topic, String::valueOf, id -> true);

        assertSameRows(2, ON_APPENDS, true, bounded ->
                new String[] {onKafka("events", "kafka", topic, "", bounded), VERSIONS});
    }

    /** Flink has no interval join, deduplication or pattern matching on updates. */
    @Tag("cluster")
    @Test
    void upsertKafka() throws Exception {
        fill(topic, String::valueOf, id -> true);
        fill(topic + "-versions", id -> "" + keyOf(id), id -> id % 4 == 0);

        assertSameRows(2, List.of(TEMPORAL_JOIN), true, bounded -> new String[] {
            onKafka("events", "upsert-kafka", topic, "id", bounded),
            onKafka("versions", "upsert-kafka", topic + "-versions", "k", bounded)
        });
    }
}
