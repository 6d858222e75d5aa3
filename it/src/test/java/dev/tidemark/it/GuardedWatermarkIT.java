package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code GUARDED_WATERMARK} beside the subtraction that it replaces. */
class GuardedWatermarkIT {
    private static final int ROWS = 20_000;
    private static final String WITH_A_WRONG_TIME = "%d + 10 * n + IF(n = 100, %d, 0)".formatted(START, 8 * HOUR);
    private static final String EACH_ROWS_WATERMARK = "SELECT n, CURRENT_WATERMARK(ts) FROM events";
    private static final String ON_EVENT =
            ", 'scan.watermark.emit.strategy' = 'on-event', 'scan.bounded.mode' = 'latest-offset'";

    /** With an interval, the machine's speed decides when Flink passes a watermark on. */
    private static final String[] AT_ONCE = {"pipeline.auto-watermark-interval", "0 ms"};

    @TempDir
    Path folder;

    private static List<String> numbers(LongStream numbers) {
        return numbers.mapToObj(Long::toString).toList();
    }

    private static String table(String type, String millis, String connector) {
        return "CREATE TABLE events (n BIGINT, ts AS CAST(TO_TIMESTAMP_LTZ(%s, 3) AS %s(3)), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND) WITH (%s)"
                .formatted(millis, type, connector);
    }

    private String file(LongStream rows) throws Exception {
        return "'connector' = 'filesystem', 'format' = 'csv', 'path' = '%s'"
                .formatted(
                        Files.write(folder.resolve("events.csv"), numbers(rows)).toUri());
    }

    private static String topic(List<List<String>> partitions) throws Exception {
        String topic = UUID.randomUUID().toString();
        KafkaBroker.shared().createTopic(topic, partitions);
        return "'connector' = 'kafka', 'topic' = '%s', 'format' = 'csv', 'properties.bootstrap.servers' = '%s', 'scan.startup.mode' = 'earliest-offset'"
                .formatted(topic, KafkaBroker.shared().address());
    }

    private static void assertThatOnlyThePlainTableLosesRows(String table) throws Exception {
        String count = Sql.countPerSecond("events");

        assertThat(Sql.sum(new Sql(false, 1).execute(table).rows(count))).isLessThan(200);
        assertThat(Sql.sum(new Sql(true, 1).execute(Sql.withFunction(table)).rows(count)))
                .isEqualTo(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TIMESTAMP", "TIMESTAMP_LTZ"})
    void onAFile(String type) throws Exception {
        assertThatOnlyThePlainTableLosesRows(table(type, WITH_A_WRONG_TIME, file(LongStream.range(0, ROWS))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"TIMESTAMP", "TIMESTAMP_LTZ"})
    void onDatagen(String type) throws Exception {
        assertThatOnlyThePlainTableLosesRows(table(
                type,
                WITH_A_WRONG_TIME,
                "'connector' = 'datagen', 'fields.n.kind' = 'sequence', 'fields.n.start' = '1', 'fields.n.end' = '"
                        + ROWS + "'"));
    }

    @Tag("cluster")
    @ParameterizedTest
    @ValueSource(strings = {"TIMESTAMP", "TIMESTAMP_LTZ"})
    void onKafka(String type) throws Exception {
        assertThatOnlyThePlainTableLosesRows(table(
                type, WITH_A_WRONG_TIME, topic(List.of(numbers(LongStream.range(0, ROWS)))) + ON_EVENT));
    }

    /** The function sees the rows of both, and would take one partition's for late or wrong. */
    @Tag("cluster")
    @Test
    void partitionsThatAreHoursApartKeepTheirOwnWatermarks() throws Exception {
        long half = ROWS / 2;
        String connector =
                topic(List.of(numbers(LongStream.range(0, half)), numbers(LongStream.range(100 * half, 101 * half))));
        String table = table("TIMESTAMP_LTZ", START + " + 10 * n", connector + ON_EVENT);

        assertThat(Sql.sum(new Sql(true, 1).execute(Sql.withFunction(table)).rows(Sql.countPerSecond("events"))))
                .isEqualTo(ROWS);
    }

    /** A tenth of the rows is late. The first few are left out, since a first row does not count by itself. */
    @Test
    void withoutWrongTimesEachRowSeesThePlainTablesWatermark() throws Exception {
        Random random = new Random(24);
        LongStream disorder = LongStream.range(0, ROWS)
                .map(i -> 10 * i - random.nextInt(i > 100 && random.nextInt(10) == 0 ? 30_000 : 900));
        String table = table("TIMESTAMP_LTZ", START + " + n", file(disorder));
        String query = EACH_ROWS_WATERMARK + " WHERE n > 1000";

        Set<String> differing =
                new HashSet<>(new Sql(false, 1, AT_ONCE).execute(table).rows(query));
        new Sql(true, 1, AT_ONCE).execute(Sql.withFunction(table)).rows(query).forEach(differing::remove);

        assertThat(differing).isEmpty();
    }

    /** In the first, a row in each minute is 50 s ahead. The second has a row a minute, of which 1% are 5 min ahead. The others start with a wrong row. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            60000 | 10 * n + IF(MOD(n, 6000) = 500, 50000, 0)    | 40000
            2000  | 60000 * n + IF(MOD(n, 100) = 50, 300000, 0)  | 80
            2000  | 10 * n + IF(n = 0, 50000, 0)                 | 1999
            2000  | 10 * n + IF(n = 1, 50000, 0)                 | 1998
            """)
    void inABacklogTheNextRowJudgesADoubtfulOne(int rows, String millis, int plainlyLate) throws Exception {
        String table = table("TIMESTAMP_LTZ", START + " + " + millis, file(LongStream.range(0, rows)));
        String late = "SELECT n FROM events WHERE ts <= CURRENT_WATERMARK(ts)";

        assertThat(new Sql(false, 1, AT_ONCE).execute(table).rows(late).size()).isGreaterThanOrEqualTo(plainlyLate);
        assertThat(new Sql(true, 1, AT_ONCE)
                        .execute(Sql.withFunction(table))
                        .rows(late)
                        .size())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"America/Los_Angeles", "Asia/Shanghai"})
    void theModulesZoneDoesNotHoldALiveTableInUtcBack(String zone) throws Exception {
        long now = System.currentTimeMillis();
        String table = table("TIMESTAMP", now + " + n", file(LongStream.range(0, 1000)));
        String last = EACH_ROWS_WATERMARK + " WHERE n IN (2, 999)";
        Sql guarded = new Sql(false, 1, AT_ONCE).execute("LOAD MODULE tidemark WITH ('zone' = '" + zone + "')");

        assertThat(guarded.execute(Sql.withFunction(table)).rows(last))
                .isEqualTo(new Sql(false, 1, AT_ONCE).execute(table).rows(last));
    }

    @Test
    void inAChangelogOldTimesDoNotHoldANewOneBack() throws Exception {
        String change = "{\"op\": \"%s\", \"%s\": {\"n\": %d}}";
        Path file = Files.write(
                folder.resolve("changes.json"),
                Stream.concat(
                                LongStream.concat(LongStream.range(0, 20), LongStream.of(HOUR))
                                        .mapToObj(n -> change.formatted("c", "after", n)),
                                LongStream.range(0, 3).mapToObj(n -> change.formatted("d", "before", n)))
                        .toList());
        String table = table(
                        "TIMESTAMP_LTZ",
                        START + " + n",
                        "'connector' = 'filesystem', 'format' = 'debezium-json', 'path' = '" + file.toUri() + "'")
                .replace("ts - INTERVAL '1' SECOND", "GUARDED_WATERMARK(ts, INTERVAL '1' SECOND, 'changelog')");

        assertThat(Flink.collect(new Sql(true, 1, AT_ONCE).execute(table).lines(EACH_ROWS_WATERMARK)))
                .endsWith("-D[2, 2024-03-05T10:59:59Z]");
    }
}
