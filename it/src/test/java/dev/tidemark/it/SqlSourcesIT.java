package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.connector.file.table.FileSystemTableFactory;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.table.api.PlanReference;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.factories.Factory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables whose connectors have no watermark pushdown are guarded, and keep what they had. */
class SqlSourcesIT {
    private static final int ROWS = 20_000;

    @TempDir
    Path folder;

    /** Its 101st row is eight hours ahead. */
    private String fileWithAWrongTime() throws IOException {
        Path partition = Files.createDirectories(folder.resolve("events/day=1"));
        Files.write(
                partition.resolve("events.csv"),
                LongStream.range(0, ROWS)
                        .mapToObj(i -> "unused," + Instant.ofEpochMilli(START + 10 * i + (i == 100 ? 8 * HOUR : 0)))
                        .toList());
        return """
                CREATE TABLE events (
                  other STRING, written STRING, `day` INT, file STRING METADATA FROM 'file.name',
                  ts AS EVENT_TIME(written), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND
                ) PARTITIONED BY (`day`) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s')""".formatted(partition.getParent().toUri());
    }

    @Test
    void oneWrongTimeCostsAPlainTableMostRowsAndAGuardedOneNone() throws Exception {
        Sql sql = new Sql(true, 1).execute(fileWithAWrongTime());

        assertThat(Sql.sum(sql.rows(Sql.countPerSecond("events /*+ OPTIONS('tidemark.guard' = 'off') */"))))
                .isLessThan(200);
        assertThat(Sql.sum(sql.rows(Sql.countPerSecond("events")))).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"STREAMING", "BATCH"})
    void metadataPartitionsAndTwoScansWithDifferentColumns(String mode) throws Exception {
        Sql sql = new Sql(true, 1, "execution.runtime-mode", mode).execute(fileWithAWrongTime());

        assertThat(sql.rows("""
                SELECT file, COUNT(*) FROM events WHERE `day` = 1 GROUP BY file
                UNION ALL SELECT other, COUNT(*) FROM events GROUP BY other""")).containsExactly("events.csv, " + ROWS, "unused, " + ROWS);
    }

    @Test
    void aCompiledPlanIsGuarded() throws Exception {
        Path results = folder.resolve("results");
        String plan = new Sql(true, 1)
                .execute(
                        fileWithAWrongTime(),
                        "CREATE TABLE results (n BIGINT) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s')"
                                .formatted(results.toUri()))
                .tables
                .compilePlanSql("INSERT INTO results " + Sql.countPerSecond("events"))
                .asJsonString();

        new Sql(true, 1).tables.executePlan(PlanReference.fromJsonString(plan)).await();

        try (Stream<Path> files = Files.list(results)) {
            assertThat(Sql.sum(Files.readAllLines(files.findFirst().orElseThrow())))
                    .isEqualTo(ROWS);
        }
    }

    /** Flink looks rows up in a table that has a watermark only in batch mode. */
    @ParameterizedTest
    @ValueSource(strings = {"STREAMING", "BATCH"})
    void aTableIsStillScannedAndLookedUp(String mode) throws Exception {
        String table = "CREATE TABLE %s (n BIGINT, ts TIMESTAMP(3)%s) WITH ('connector' = 'numbers')";
        String watermark = ", WATERMARK FOR ts AS ts";
        Sql sql = new Sql(true, 2, "execution.runtime-mode", mode)
                .execute(
                        table.formatted("numbers", ", p AS PROCTIME()" + watermark),
                        table.formatted("times", mode.equals("BATCH") ? watermark : ""));
        String join = "SELECT t.ts FROM numbers e JOIN times FOR SYSTEM_TIME AS OF e.p t ON e.n = t.n";

        assertThat(sql.rows(join)).hasSize(10).contains("2024-03-05T10:00:03");
    }

    @Test
    void theSourceKeepsItsParallelismAndTheOperatorsTheirs() {
        Function<Boolean, List<Integer>> parallelisms = loadsModule -> {
            Sql sql = new Sql(loadsModule, 2)
                    .execute(
                            "CREATE TABLE t (ts TIMESTAMP(3), WATERMARK FOR ts AS ts) WITH ('connector' = 'datagen', 'scan.parallelism' = '3')");
            sql.lines("SELECT * FROM t").print();
            return sql.env.getStreamGraph().getStreamNodes().stream()
                    .sorted(Comparator.comparing(StreamNode::getId))
                    .map(StreamNode::getParallelism)
                    .toList();
        };

        assertThat(parallelisms.apply(true))
                .isEqualTo(parallelisms.apply(false))
                .startsWith(3, 2);
    }

    /** The second subtask gets no file. */
    @Test
    void theJobsIdleTimeoutApplies() throws Exception {
        Sql sql = new Sql(true, 2, "table.exec.source.idle-timeout", "3 s").execute(fileWithAWrongTime());

        try (RunningJob job =
                sql.start(Sql.countPerSecond("events /*+ OPTIONS('source.monitor-interval' = '1 min') */"))) {
            job.await("all but the last windows", lines -> Sql.counted(job) > ROWS - 300);
        }
    }

    @Test
    void timeAdvancesWhenTheFilesStop() throws Exception {
        Sql sql = new Sql(true, 1).execute(fileWithAWrongTime());

        try (RunningJob job = sql.start(Sql.countPerSecond(
                "events /*+ OPTIONS('source.monitor-interval' = '1 min', 'tidemark.advance-when-quiet' = '2 s') */"))) {
            job.await("every window but the wrong time's", lines -> Sql.counted(job) == ROWS - 1);
        }
    }

    /** To merge two scans, the planner asks a module before it asks the catalog. */
    @Test
    @SuppressWarnings("deprecation") // Its successor takes only a catalog that has a factory of its own.
    void aCatalogThatBringsItsOwnFactoryIsLeftAlone() throws Exception {
        Files.writeString(folder.resolve("rows.csv"), "a,b");
        Sql sql = new Sql(true, 1);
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

        assertThat(sql.rows("SELECT a FROM t UNION ALL SELECT b FROM t")).containsExactly("a", "b");
    }
}
