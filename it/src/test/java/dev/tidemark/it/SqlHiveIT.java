package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.SqlClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real {@code HiveCatalog}, whose own factory keeps its tables from the module, in Flink's own client. */
@Tag("once")
@Tag("cluster")
class SqlHiveIT {
    private static final String FLINK = "1.20.1";
    private static final Path CATALOG = Path.of("src/test/hive").toAbsolutePath();

    private static final String SCRIPT = """
            SET 'table.dml-sync' = 'true';
            CREATE TABLE printed (name STRING, n BIGINT) WITH ('connector' = 'print');
            CREATE TABLE numbers (n BIGINT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts)
              WITH ('connector' = 'datagen', 'tidemark.guard' = 'off');
            CREATE TABLE `local` (millis BIGINT, o BIGINT METADATA FROM 'offset', ts AS TO_TIMESTAMP_LTZ(millis, 3), WATERMARK FOR ts AS ts)
              WITH (%1$s);

            CREATE CATALOG hive WITH ('type' = 'embedded-hive', 'warehouse' = '%2$s');
            USE CATALOG hive;
            CREATE TABLE plain (millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3), WATERMARK FOR ts AS ts - INTERVAL '5' SECOND)
              WITH (%1$s);
            CREATE TABLE own (a STRING, b STRING) WITH ('connector' = 'hive');

            CREATE TABLE clicks LIKE plain;
            ALTER TABLE clicks SET ('connector' = 'tidemark', 'tidemark.connector' = 'kafka');
            CREATE TEMPORARY TABLE my_clicks WITH ('connector' = 'tidemark', 'tidemark.connector' = 'kafka') LIKE clicks;
            EXECUTE STATEMENT SET BEGIN
            INSERT INTO %3$s SELECT 'plain', COUNT(*) FROM plain %4$s;
            INSERT INTO %3$s SELECT 'stored', COUNT(*) FROM clicks %4$s;
            INSERT INTO %3$s SELECT 'temporary', COUNT(*) FROM my_clicks %4$s;
            END;

            LOAD MODULE tidemark;
            EXPLAIN SELECT * FROM default_catalog.default_database.numbers;
            EXPLAIN SELECT a FROM own UNION ALL SELECT b FROM own;
            EXPLAIN SELECT CAST(millis AS STRING) FROM default_catalog.default_database.`local`
              UNION ALL SELECT CAST(o AS STRING) FROM default_catalog.default_database.`local`
              UNION ALL SELECT a FROM own UNION ALL SELECT b FROM own;

            DROP TABLE clicks;
            CREATE TABLE clicks LIKE plain;
            CREATE TEMPORARY TABLE clicks LIKE clicks;
            INSERT INTO %3$s SELECT 'module', COUNT(*) FROM clicks %4$s;
            """;

    /** It has ten rows a second, of which one is eight hours ahead. */
    private static List<String> partition(long start) {
        return LongStream.range(0, 5000)
                .mapToObj(n -> Long.toString(start + 100 * n + (n == 100 ? 8 * HOUR : 0)))
                .toList();
    }

    @Test
    void theConnectorGuardsEachPartitionAndHivesOwnTablesArePlannedAsEver(@TempDir Path folder) throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("in-hive", List.of(partition(START), partition(START - 3 * HOUR)));
        String options = """
                'connector' = 'kafka', 'topic' = 'in-hive', 'format' = 'csv', 'properties.bootstrap.servers' = '%s',
                'scan.startup.mode' = 'earliest-offset', 'scan.bounded.mode' = 'latest-offset',
                'scan.watermark.emit.strategy' = 'on-event'""".formatted(kafka.address());
        String hive = ClassPaths.hive(FLINK);
        Path catalog =
                Javac.compile(Javac.THIS_JDK, CATALOG, Javac.path(Javac.libraries(), hive), folder, "-proc:none");
        Path script = Files.writeString(
                folder.resolve("script.sql"),
                SCRIPT.formatted(
                        options,
                        folder.resolve("warehouse").toUri(),
                        "default_catalog.default_database.printed",
                        "GROUP BY TUMBLE(ts, INTERVAL '1' SECOND)"));

        try (JavaProcess client = SqlClient.start(
                FLINK,
                script,
                folder,
                Javac.jar("sql"),
                ClassPaths.flinkJar("flink-sql-connector-kafka", "3.2.0-1.19"),
                hive,
                catalog,
                CATALOG)) {
            List<String> output = client.awaitOutput();

            assertThat(output).noneMatch(line -> line.contains("[ERROR]"));
            assertThat(counted(output, "plain")).isBetween(1L, 9000L);
            assertThat(List.of("stored", "temporary", "module"))
                    .allSatisfy(
                            name -> assertThat(counted(output, name)).as(name).isEqualTo(10_000));
        }
    }

    private static long counted(List<String> output, String name) {
        return Pattern.compile("\\+I\\[" + name + ", (\\d+)]")
                .matcher(String.join("\n", output))
                .results()
                .mapToLong(row -> Long.parseLong(row.group(1)))
                .sum();
    }
}
