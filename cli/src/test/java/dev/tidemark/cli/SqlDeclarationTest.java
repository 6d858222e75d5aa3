package dev.tidemark.cli;

import static dev.tidemark.cli.Run.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.apache.flink.table.api.TableEnvironment;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlDeclarationTest {
    private static final int ROWS = 2000;
    private static final long START = 1_709_632_800L;

    /** In each dump, some rows are exactly the lag behind. Times are in seconds, and three rows share each. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            INTERVAL '0.001' SECOND                  | 1  | 0   | 0
            INTERVAL '5.001' SECOND                  | 1  | 5   | 0
            INTERVAL '1:00.001' MINUTE TO SECOND     | 30 | 60  | 0
            INTERVAL '10:00.001' MINUTE TO SECOND    | 60 | 600 | 0
            INTERVAL '2.001' SECOND                  | 1  | 2   | 28800
            """)
    void theClauseKeepsEveryRowInAnOverQuery(String interval, long step, long lag, long wrongBy, @TempDir Path folder)
            throws Exception {
        Random random = new Random(25);
        String dump = lines(ROWS, i -> {
            long error = i == 100 ? wrongBy : i % 3 == 2 && random.nextInt(10) == 0 ? -lag : 0;
            return "{\"ts\": " + (START + i / 3 * step + error) + "}";
        });
        String output = Run.of(dump, "--sql").report();
        TableEnvironment tables = Pasted.tables();
        // Flink then passes each watermark on at once, which loses the most.
        tables.getConfig().set("pipeline.auto-watermark-interval", "0 ms");
        tables.executeSql("CREATE TABLE t (\n%s\n) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s')"
                .formatted(
                        Pasted.declarationIn(output),
                        Files.writeString(folder.resolve("t.csv"), dump.replaceAll("[^\\d\n]", ""))
                                .toUri()));

        assertThat(output).contains(interval);
        assertThat(tables.executeSql("SELECT COUNT(*) OVER (ORDER BY event_time) FROM t")
                        .collect())
                .toIterable()
                .hasSize(ROWS);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"op": "c", "after": {"id": 1}, "ts_ms": %d000}                         | 'debezium-json', the time is TIMESTAMP_LTZ(3) METADATA FROM 'value.ingestion-timestamp'
            {"payload": {"op": "c", "after": {}, "source": {"ts_ms": %d000}}}       | 'debezium-json', the time is TIMESTAMP_LTZ(3) METADATA FROM 'value.source.timestamp'
            {"op": "c", "after": {"made": %d}, "source": {"db": "shop"}}            | 'debezium-json', declare the columns within `after` by themselves
            {"database": "shop", "table": "t", "type": "insert", "ts": %d}          | 'maxwell-json', the time is TIMESTAMP_LTZ(3) METADATA FROM 'value.ingestion-timestamp'
            {"database": "shop", "table": "t", "isDdl": false, "es": %d000}         | 'canal-json', the time is TIMESTAMP_LTZ(3) METADATA FROM 'value.event-timestamp'
            """)
    void forChangeDataItSaysWhichFormatTheColumnsFitAndWhatTheOtherNeeds(String message, String advice) {
        String output =
                Run.of(lines(20, i -> message.formatted(START + i)), "--sql").report();

        assertThat(output).contains("These columns are for the format 'json'", advice);
        Pasted.assertPlans(output);
    }
}
