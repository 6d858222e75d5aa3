package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.SqlClient;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real catalog that brings its own connector, in Flink's own client. */
@Tag("once")
@Tag("cluster")
class SqlPaimonIT {
    private static final String SCRIPT = """
            SET 'table.dml-sync' = 'true';
            SET 'table.local-time-zone' = 'UTC';
            LOAD MODULE tidemark;
            CREATE TABLE numbers (n BIGINT) WITH (
              'connector' = 'datagen', 'fields.n.kind' = 'sequence', 'fields.n.start' = '1', 'fields.n.end' = '5000');
            CREATE VIEW times AS SELECT n, TO_TIMESTAMP_LTZ(1709632800000 + 100 * n + IF(n = 100, 28800000, 0), 3) FROM numbers;
            CREATE TABLE printed (name STRING, n BIGINT) WITH ('connector' = 'print');
            CREATE TABLE on_kafka (ts TIMESTAMP(3), WATERMARK FOR ts AS ts) WITH ('connector' = 'kafka', 'topic' = 't',
              'format' = 'csv', 'properties.bootstrap.servers' = '127.0.0.1:9092', 'scan.startup.mode' = 'earliest-offset');
            EXPLAIN SELECT * FROM on_kafka;

            CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = '%s');
            CREATE DATABASE lake.db;
            CREATE TABLE lake.db.plain (n BIGINT, ts TIMESTAMP_LTZ(3), WATERMARK FOR ts AS ts - INTERVAL '5' SECOND)
              WITH ('scan.bounded' = 'true', 'scan.watermark.emit.strategy' = 'on-event');
            CREATE TABLE lake.db.instants (n BIGINT, ts TIMESTAMP_LTZ(3), WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND))
              WITH ('scan.bounded' = 'true', 'scan.watermark.emit.strategy' = 'on-event');
            CREATE TABLE lake.db.clicks (n BIGINT, ts TIMESTAMP_LTZ(3), WATERMARK FOR ts AS ts - INTERVAL '5' SECOND)
              WITH ('scan.bounded' = 'true', 'scan.watermark.emit.strategy' = 'on-event');
            CREATE TABLE lake.db.locals (n BIGINT, ts TIMESTAMP(3), WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND))
              WITH ('scan.bounded' = 'true', 'scan.watermark.emit.strategy' = 'on-event');
            EXECUTE STATEMENT SET BEGIN
            INSERT INTO lake.db.plain SELECT * FROM times;
            INSERT INTO lake.db.instants SELECT * FROM times;
            INSERT INTO lake.db.locals SELECT * FROM times;
            INSERT INTO lake.db.clicks SELECT * FROM times;
            END;

            CREATE TEMPORARY TABLE clicks (WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND))
              WITH ('connector' = 'paimon') LIKE lake.db.clicks (OVERWRITING WATERMARKS);

            EXECUTE STATEMENT SET BEGIN
            INSERT INTO printed SELECT 'plain', COUNT(*) FROM lake.db.plain GROUP BY TUMBLE(ts, INTERVAL '1' HOUR);
            INSERT INTO printed SELECT 'instants', COUNT(*) FROM lake.db.instants GROUP BY TUMBLE(ts, INTERVAL '1' HOUR);
            INSERT INTO printed SELECT 'locals', COUNT(*) FROM lake.db.locals GROUP BY TUMBLE(ts, INTERVAL '1' HOUR);
            INSERT INTO printed SELECT 'temporary', COUNT(*) FROM clicks GROUP BY TUMBLE(ts, INTERVAL '1' HOUR);
            INSERT INTO printed SELECT 'second scan', SUM(n) FROM lake.db.instants GROUP BY TUMBLE(ts, INTERVAL '1' DAY);
            END;

            COMPILE AND EXECUTE PLAN '%s' FOR
            INSERT INTO printed SELECT 'compiled', COUNT(*) FROM lake.db.instants GROUP BY TUMBLE(ts, INTERVAL '1' HOUR);

            UNLOAD MODULE tidemark;
            ALTER TABLE lake.db.clicks SET ('snapshot.num-retained.max' = '50');
            EXPLAIN SELECT * FROM lake.db.clicks;
            DROP TABLE lake.db.clicks;
            """;

    @Test
    void theFunctionGuardsItsTablesAndTwoScansWorkAfterAGuardedTable(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(
                folder.resolve("script.sql"),
                SCRIPT.formatted(folder.resolve("lake").toUri(), folder.resolve("plan.json")));
        String kafka = ClassPaths.flinkJar("flink-sql-connector-kafka", "3.2.0-1.19");

        try (JavaProcess client =
                SqlClient.start("1.20.1", script, folder, Javac.jar("sql"), kafka, ClassPaths.paimon())) {
            assertThat(String.join("\n", client.awaitOutput()))
                    .contains("[plain, 99]", "[instants, 4999]", "[locals, 4999]", "[compiled, 4999]")
                    .contains("[temporary, 4999]", "TableSourceScan(table=[[lake, db, clicks")
                    .doesNotContain("[ERROR]")
                    .contains("[second scan, " + 5000 * 5001 / 2 + "]");
        }
    }
}
