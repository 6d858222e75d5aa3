package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static dev.tidemark.it.testing.Times.seconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Logged;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Sql;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.transformations.SourceTransformation;
import org.apache.flink.table.api.CompiledPlan;
import org.apache.flink.table.api.PlanReference;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kafka tables, whose messages are nothing but their time, keep what they had. */
@Tag("cluster")
class SqlKafkaIT {
    private static final String INSTANT = "TO_TIMESTAMP_LTZ(millis, 3)";

    private final KafkaBroker kafka = KafkaBroker.shared();
    private final String topic = UUID.randomUUID().toString();

    private Sql sql(boolean loadsModule, String time, String options, String... settings) {
        return new Sql(loadsModule, 1, settings).execute(table(time, options));
    }

    private String table(String time, String options) {
        return """
                CREATE TABLE events (
                  millis BIGINT, position_ BIGINT METADATA FROM 'offset' VIRTUAL,
                  ts AS %s, WATERMARK FOR ts AS ts - INTERVAL '1' SECOND
                ) WITH ('connector' = 'kafka', 'topic' = '%s', 'format' = 'csv', 'csv.null-literal' = 'null',
                        'properties.bootstrap.servers' = '%s', 'scan.startup.mode' = 'earliest-offset'%s)""".formatted(time, topic, kafka.address(), options);
    }

    @Test
    void eachRowSeesTheWatermarkThatItWouldWithoutTheModuleAndNullOrUnsetTimesFailNothing() throws Exception {
        kafka.createTopic(
                topic,
                List.of(Stream.of(seconds(0, 3), List.of("null", "0"), seconds(3, 6))
                        .flatMap(List::stream)
                        .toList()));
        String options = ", 'scan.watermark.emit.strategy' = 'on-event', 'scan.bounded.mode' = 'latest-offset'";
        String query = "SELECT position_, CURRENT_WATERMARK(ts) FROM events";

        assertThat(sql(true, INSTANT, options).rows(query))
                .isEqualTo(sql(false, INSTANT, options).rows(query))
                .contains("7, 2024-03-05T10:00:03Z");
    }

    @Test
    void soItDoesAfterAWrongTimeIfTheGuardIsOff() throws Exception {
        kafka.createTopic(topic, List.of(List.of("" + START, "4102444800000", "" + START)));
        String options = ", 'scan.watermark.emit.strategy' = 'on-event', 'scan.bounded.mode' = 'latest-offset'";
        String query = "SELECT position_, CURRENT_WATERMARK(ts) FROM events";

        assertThat(sql(true, INSTANT, options + ", 'tidemark.guard' = 'off'").rows(query))
                .isEqualTo(sql(false, INSTANT, options).rows(query))
                .contains("2, 2099-12-31T23:59:59Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"option", "hint", "configuration"})
    void anEmptyPartitionGoesIdleHoweverThatIsAskedFor(String way) throws Exception {
        kafka.createTopic(topic, List.of(seconds(0, 10), List.of()));
        String option = "'scan.watermark.idle-timeout' = '3 s'";
        Sql sql = sql(
                true,
                INSTANT,
                way.equals("option") ? ", " + option : "",
                "table.exec.source.idle-timeout",
                way.equals("configuration") ? "3 s" : "0 s");

        try (RunningJob job = sql.start(
                        Sql.countPerSecond(way.equals("hint") ? "events /*+ OPTIONS(" + option + ") */" : "events"));
                KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            job.await("a window", lines -> {
                var unused = producer.send(
                        new ProducerRecord<>(topic, 0, null, seconds(9, 10).get(0)));
                return !lines.isEmpty();
            });
        }
    }

    @Test
    void alignmentAndUidsAreKeptAlsoWithTheWrapper() {
        String aligned =
                ", 'scan.watermark.alignment.group' = 'all', 'scan.watermark.alignment.max-drift' = '7 s', 'scan.watermark.idle-timeout' = '1 s'";
        List<SourceTransformation<?, ?, ?>> sources = Stream.of("", ", 'tidemark.advance-when-quiet' = '1 min'")
                .<SourceTransformation<?, ?, ?>>map(option -> {
                    Sql sql = sql(
                            !option.isEmpty(),
                            INSTANT,
                            aligned + option,
                            "table.exec.uid.generation",
                            "ALWAYS",
                            "table.exec.uid.format",
                            "<type>_<transformation>");
                    return (SourceTransformation<?, ?, ?>)
                            sql.lines("SELECT * FROM events").getTransformation().getTransitivePredecessors().stream()
                                    .filter(SourceTransformation.class::isInstance)
                                    .findFirst()
                                    .orElseThrow();
                })
                .toList();

        assertThat(sources.get(1).getSource().getClass().getName()).contains("tidemark");
        assertThat(sources.get(1).getUid()).isNotNull().isEqualTo(sources.get(0).getUid());
        assertThat(sources)
                .allSatisfy(source -> assertThat(source.getWatermarkStrategy()
                                .getAlignmentParameters()
                                .getMaxAllowedWatermarkDrift())
                        .isEqualTo(7000));
    }

    @Test
    void savepointsRestoreWithAndWithoutTheModule(@TempDir Path folder) throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        String[] restore = {};
        for (int run = 0; run < 3; run++) {
            kafka.send(topic, 0, seconds(10 * run, 10 * run + 10));
            // Two windows stay open, and are restored. A source that had lost its offsets would count more.
            long expected = run == 0 ? 8 : 10;
            try (RunningJob job = sql(run == 1, INSTANT, "", restore).start(Sql.countPerSecond("events"))) {
                job.await(expected + " rows", lines -> Sql.counted(job) >= expected);
                restore = new String[] {"execution.state-recovery.path", job.stopWithSavepoint(folder)};
                assertThat(Sql.counted(job)).isEqualTo(expected);
            }
        }
    }

    @Test
    void theConnectorWritesAndReadsWithNoModuleAndTakesATablesOptions() throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        Sql sql = new Sql(false, 1)
                .execute(table(INSTANT, ", 'tidemark.advance-when-quiet' = '1 s'")
                        .replace("'connector' =", "'connector' = 'tidemark', 'tidemark.connector' ="));
        sql.tables.executeSql("INSERT INTO events VALUES (" + START + ")").await();

        try (RunningJob job = sql.start(Sql.countPerSecond("events"))) {
            job.await("the last window", lines -> lines.equals(List.of("+I[1]")));
        }
    }

    /** The table that the SQL page shows. */
    @Test
    void aTableWithATimeInTextAndAQuietTopic() throws Exception {
        kafka.createTopic("orders", List.of(List.of("{\"id\": 1, \"placed\": \"2024-03-05 18:15:59\"}")));
        Sql sql = new Sql(true, 1)
                .execute("""
                CREATE TABLE orders (
                  id BIGINT,
                  placed STRING,
                  ts AS EVENT_TIME(placed, 'yyyy-MM-dd HH:mm:ss', 'Asia/Shanghai'),
                  WATERMARK FOR ts AS ts - INTERVAL '5' SECOND
                ) WITH (
                  'connector' = 'kafka',
                  'topic' = 'orders',
                  'properties.bootstrap.servers' = 'localhost:9092',
                  'scan.startup.mode' = 'earliest-offset',
                  'format' = 'json',
                  'tidemark.advance-when-quiet' = '1 min'
                );""".replace("localhost:9092", kafka.address()).replace("1 min", "2 s"));

        try (RunningJob job = sql.start(
                "SELECT TUMBLE_START(ts, INTERVAL '1' MINUTE) FROM orders GROUP BY TUMBLE(ts, INTERVAL '1' MINUTE)")) {
            job.await("the last window", lines -> lines.equals(List.of("+I[2024-03-05T10:15]")));
        }
    }

    /** Were they taken for the future, no window would fire for eight hours. */
    @ParameterizedTest
    @ValueSource(strings = {"", ", 'tidemark.zone' = 'Asia/Shanghai'"})
    void liveLocalTimesOfShanghaiFireWindowsAsTheyDoWithoutTheModule(String option) throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        String local = "CAST(" + INSTANT + " AS TIMESTAMP(3)) + INTERVAL '8' HOUR";
        try (RunningJob plain = sql(false, local, "").start(Sql.countPerSecond("events"));
                RunningJob guarded = sql(true, local, option).start(Sql.countPerSecond("events"));
                KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            guarded.await("to be at most a window behind the plain job", lines -> {
                var unused = producer.send(new ProducerRecord<>(topic, "" + System.currentTimeMillis()));
                return lines.size() >= Math.max(5, plain.lines().size() - 1);
            });
        }
    }

    @Test
    void aSlowLiveTableOfUnknownZoneSurvivesATimeThatIsAnHourAhead() throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        String local = "CAST(" + INSTANT + " AS TIMESTAMP(3))";
        String lateRows = "SELECT millis, ts <= CURRENT_WATERMARK(ts) FROM events";
        try (RunningJob plain = sql(false, local, "").start(lateRows);
                RunningJob guarded = sql(true, local, "").start(lateRows)) {
            long now = System.currentTimeMillis();
            kafka.send(
                    topic,
                    0,
                    LongStream.rangeClosed(-30, 0)
                            .mapToObj(i -> "" + (now + 2000 * i))
                            .toList());
            for (RunningJob job : List.of(plain, guarded)) {
                job.await("the rows so far", lines -> lines.size() == 31);
            }
            for (int row = 0; row < 5; row++) {
                kafka.send(topic, 0, List.of("" + (System.currentTimeMillis() + (row == 1 ? HOUR : 0))));
                Thread.sleep(2000);
            }

            plain.await(
                    "late rows", lines -> lines.size() == 36 && lines.get(35).endsWith("true]"));
            guarded.await("every row", lines -> lines.size() == 36);
            assertThat(guarded.lines()).noneMatch(line -> line.endsWith("true]"));
        }
    }

    @Test
    void aNullTimeIsLoggedWithItsTableAndColumnBeforeAWindowFailsOnIt() throws Exception {
        kafka.createTopic(topic, List.of(List.of("null")));
        Logged logged = new Logged("with_nulls");
        Sql sql = new Sql(true, 1)
                .execute(table(INSTANT, ", 'scan.bounded.mode' = 'latest-offset'")
                        .replace("events", "with_nulls"));

        assertThatThrownBy(() -> sql.rows("""
                SELECT COUNT(*) FROM TABLE(TUMBLE(TABLE with_nulls, DESCRIPTOR(ts), INTERVAL '1' SECOND))
                GROUP BY window_start, window_end""")).hasStackTraceContaining("RowTime field should not be null");
        assertThat(logged.warnings())
                .singleElement()
                .asString()
                .contains("with_nulls.ts: the time is NULL", "WHERE … IS NOT NULL");
    }

    /** The offset makes the two scans differ, and the planner then makes their source anew. */
    @Test
    void mergedScansAndACompiledPlanAreGuarded() throws Exception {
        kafka.createTopic(topic, List.of(List.of("" + (START + 24L * 365 * 100 * HOUR))));
        String[] tables = {
            table(INSTANT, ", 'scan.bounded.mode' = 'latest-offset'").replace("events", "planned"),
            "CREATE TABLE nowhere (n BIGINT) WITH ('connector' = 'blackhole')"
        };
        String insert = "INSERT INTO nowhere SELECT millis FROM planned UNION ALL SELECT position_ FROM planned";
        Logged logged = new Logged("planned.ts");
        CompiledPlan unguarded = new Sql(false, 1).execute(tables).tables.compilePlanSql(insert);
        CompiledPlan guarded = new Sql(true, 1).execute(tables).tables.compilePlanSql(insert);

        new Sql(false, 1)
                .tables
                .executePlan(PlanReference.fromJsonString(guarded.asJsonString()))
                .await();
        assertThat(logged.warnings()).isEmpty();
        new Sql(true, 1)
                .tables
                .executePlan(PlanReference.fromJsonString(unguarded.asJsonString()))
                .await();
        assertThat(logged.warnings()).hasSize(1);
        new Sql(true, 1).execute(tables).tables.executeSql(insert).await();
        assertThat(logged.warnings()).hasSize(2).allMatch(line -> line.contains("kept from moving the watermark"));
    }
}
