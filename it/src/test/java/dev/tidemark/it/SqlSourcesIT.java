package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.ScriptedConnector;
import dev.tidemark.it.testing.Sql;
import dev.tidemark.it.testing.TableKind;
import dev.tidemark.it.testing.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.connector.file.table.FileSystemTableFactory;
import org.apache.flink.table.api.PlanReference;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.factories.Factory;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables whose connectors have no watermark pushdown run as they do without the module. */
class SqlSourcesIT {
    private static final String MONITORED = ", 'source.monitor-interval' = '200 ms'";

    @TempDir
    Path folder;

    /** It has a row for each of 30 seconds. */
    private String fileTable(String millis, String options) throws IOException {
        Path files = Files.createDirectories(folder.resolve("events"));
        if (Files.notExists(files.resolve("1.csv"))) {
            Files.write(files.resolve("1.csv"), Times.seconds(0, 30));
        }
        return """
                CREATE TABLE events (millis BIGINT, ts AS TO_TIMESTAMP_LTZ(%s, 3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND)
                WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s'%s)""".formatted(millis, files.toUri(), options);
    }

    @Nested
    @ParameterizedClass(name = "with the module: {0}")
    @ValueSource(booleans = {false, true})
    class Alike {
        @Parameter
        boolean loadsModule;

        @Test
        void aTemporalJoinFindsARowThatIsDeletedLater() throws Exception {
            Script rates = new Script()
                    .send("rates", () -> START, "EUR", NO_TIMESTAMP)
                    .send("rates", () -> START + 10_000, "-EUR", NO_TIMESTAMP);
            Script orders = new Script().pause(500).send("orders", () -> START + 5000, "EUR", NO_TIMESTAMP);
            Sql sql = new Sql(loadsModule, 1)
                    .execute(
                            ScriptedConnector.table("rates", true, rates),
                            ScriptedConnector.table("orders", false, orders));

            assertThat(sql.rows("SELECT r.k FROM orders o LEFT JOIN rates FOR SYSTEM_TIME AS OF o.ts r ON o.k = r.k"))
                    .containsExactly("EUR");
        }

        @Test
        void aSubtaskThatItsSourceMarksIdleHoldsNoWindow() throws Exception {
            Script closedShard = new Script()
                    .sendSeconds("closed", 0, 17)
                    .close("closed")
                    .run(ReaderOutput::markIdle)
                    .endless();
            Script openShard =
                    new Script().pause(500).sendSeconds("open", 0, 61).endless();
            Sql sql = new Sql(loadsModule, 2).execute(ScriptedConnector.table("events", false, closedShard, openShard));

            try (RunningJob job = sql.start(Sql.countPerSecond("events"))) {
                job.await("59 windows", lines -> lines.size() == 59);
            }
        }

        @Test
        void threeReadersShareOneSource() {
            Sql sql = TableKind.FILE.create(loadsModule);

            sql.tables
                    .createStatementSet()
                    .addInsertSql(TableKind.FILE.insert())
                    .attachAsDataStream();

            assertThat(sql.env.getStreamGraph().getSourceIDs()).hasSize(1);
        }

        @Test
        void theTimeColumnCanCallAnyFunction() throws Exception {
            Sql sql = new Sql(loadsModule, 1).execute(fileTable("ARRAY_MAX(ARRAY[millis, 0])", ""));

            assertThat(sql.rows(Sql.countPerSecond("events"))).hasSize(30);
        }

        /** The second subtask gets no file. */
        @Test
        void anIdleTimeoutThatIsSetAfterTheQueryApplies() throws Exception {
            Sql sql = new Sql(loadsModule, 2).execute(fileTable("millis", MONITORED));
            Table counts = sql.tables.sqlQuery(Sql.countPerSecond("events"));
            sql.tables.getConfig().set("table.exec.source.idle-timeout", "2 s");

            try (RunningJob job = new RunningJob(sql.tables.toDataStream(counts).map(Row::toString))) {
                job.await("28 windows", lines -> lines.size() == 28);
            }
        }

        @Test
        void aJoinWithAnIdleFileHasRowsWhateverTheModulesDefaults() throws Exception {
            Script orders = new Script().endless();
            for (int second = 10; second < 200; second++) {
                orders.send("orders", START + 1000L * second).pause(100);
            }
            Sql sql = new Sql(false, 2, "table.exec.source.idle-timeout", "1 s");
            if (loadsModule) {
                sql.execute("LOAD MODULE tidemark WITH ('advance-when-quiet' = '1 min')");
            }
            sql.execute(
                    fileTable("millis", MONITORED)
                            .replace(
                                    "TO_TIMESTAMP_LTZ(millis, 3)", "CAST(TO_TIMESTAMP_LTZ(millis, 3) AS TIMESTAMP(3))"),
                    ScriptedConnector.table("orders", false, orders));

            try (RunningJob job = sql.start("""
                    SELECT o.ts FROM orders o LEFT JOIN events e ON o.k = CAST(e.millis AS STRING) AND o.ts = e.ts""")) {
                job.await("an order after the file's end", lines -> lines.contains("+I[2024-03-05T10:00:40]"));
            }
        }

        @Test
        void aPlanThatWasCompiledTheOtherWayRuns() throws Exception {
            Path results = folder.resolve("results");
            String plan = new Sql(!loadsModule, 1)
                    .execute(
                            fileTable("millis", ""),
                            "CREATE TABLE results (n BIGINT) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s')"
                                    .formatted(results.toUri()))
                    .tables
                    .compilePlanSql("INSERT INTO results " + Sql.countPerSecond("events"))
                    .asJsonString();

            new Sql(loadsModule, 1)
                    .tables
                    .executePlan(PlanReference.fromJsonString(plan))
                    .await();

            try (Stream<Path> files = Files.list(results)) {
                assertThat(Files.readAllLines(files.findFirst().orElseThrow())).hasSize(30);
            }
        }
    }

    /** The second run also changes the clause, as the changelog asks. */
    @Test
    void savepointsRestoreWithAndWithoutTheModule() throws Exception {
        String plain = fileTable("millis", MONITORED);
        String guarded = Sql.withFunction(plain);
        String[] restore = {};
        for (int run = 0; run < 3; run++) {
            // Two windows stay open, and are restored. A source that had lost its state would count more.
            long expected = run == 0 ? 28 : 30;
            try (RunningJob job = new Sql(run == 1, 1, restore)
                    .execute(run == 1 ? guarded : plain)
                    .start(Sql.countPerSecond("events"))) {
                job.await(expected + " rows", lines -> Sql.counted(job) >= expected);
                restore = new String[] {"execution.state-recovery.path", job.stopWithSavepoint(folder)};
                assertThat(Sql.counted(job)).isEqualTo(expected);
            }
            Files.write(folder.resolve("events/" + (run + 2) + ".csv"), Times.seconds(30 * run + 30, 30 * run + 60));
        }
    }

    @Test
    void aCompiledPlanWritesToATableThatHasAnOptionOfOurs() throws Exception {
        Sql sql = new Sql(true, 1)
                .execute("CREATE TABLE nowhere (n INT) WITH ('connector' = 'blackhole', 'tidemark.guard' = 'off')");
        String plan =
                sql.tables.compilePlanSql("INSERT INTO nowhere VALUES (1)").asJsonString();

        assertThat(sql.tables.loadPlan(PlanReference.fromJsonString(plan)).explain())
                .contains("Sink(table=[default_catalog.default_database.nowhere]");
    }

    /** Flink looks rows up in a table that has a watermark only in batch mode. */
    @ParameterizedTest
    @ValueSource(strings = {"STREAMING", "BATCH"})
    void aTableIsStillScannedAndLookedUp(String mode) throws Exception {
        String table = "CREATE TABLE %s (n BIGINT, ts TIMESTAMP(3)%s) WITH ('connector' = 'numbers')";
        String watermark = ", WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '0' SECOND)";
        Sql sql = new Sql(true, 2, "execution.runtime-mode", mode)
                .execute(
                        table.formatted("numbers", ", p AS PROCTIME()" + watermark),
                        table.formatted("times", mode.equals("BATCH") ? watermark : ""));
        String join = "SELECT t.ts FROM numbers e JOIN times FOR SYSTEM_TIME AS OF e.p t ON e.n = t.n";

        assertThat(sql.rows(join)).hasSize(10).contains("2024-03-05T10:00:03");
    }

    /** To merge two scans, the planner asks a module before it asks the catalog. */
    @Test
    @SuppressWarnings("deprecation") // Its successor takes only a catalog that has a factory of its own.
    void twoScansOfATableThatOnlyItsCatalogCanReadAreMergedAfterAndBesideAGuardedTable() throws Exception {
        Files.writeString(folder.resolve("rows.csv"), "a,b");
        Sql sql = TableKind.KAFKA.create(true);
        sql.tables.explainSql(TableKind.KAFKA.insert());
        sql.execute("CREATE TABLE numbers (n BIGINT) WITH ('connector' = 'datagen', 'tidemark.guard' = 'off')")
                .tables
                .explainSql("SELECT * FROM numbers");
        sql.tables.registerCatalog("own", new GenericInMemoryCatalog("own") {
            @Override
            public Optional<Factory> getFactory() {
                return Optional.of(new FileSystemTableFactory());
            }
        });
        sql.execute(
                "USE CATALOG own",
                "CREATE TABLE t (a STRING, b STRING) WITH ('connector' = 'its own', 'format' = 'csv', 'path' = '%s')"
                        .formatted(folder.toUri()));
        String query = "SELECT a FROM t UNION ALL SELECT b FROM t";

        assertThat(sql.rows(query)).containsExactly("a", "b");
        assertThat(sql.tables.explainSql(
                        query + " UNION ALL SELECT CAST(k AS STRING) FROM default_catalog.default_database.t"))
                .contains("Reused(");
    }

    @Test
    void soAreTwoScansOfAFileThatHasAnOptionOfOurs() throws Exception {
        Files.writeString(folder.resolve("rows.csv"), "a,b");
        Sql sql = new Sql(true, 1).execute("""
                CREATE TABLE t (a STRING, b STRING)
                WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s', 'tidemark.guard' = 'off')""".formatted(folder.toUri()));

        assertThat(sql.rows("SELECT a FROM t UNION ALL SELECT b FROM t")).containsExactly("a", "b");
    }
}
