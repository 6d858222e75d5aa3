package dev.tidemark.sql.function;

import static dev.tidemark.sql.Tables.DATAGEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.sql.Tables;
import dev.tidemark.testing.Log;
import java.time.Instant;
import java.util.stream.IntStream;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.types.Row;
import org.apache.flink.util.CloseableIterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionsTest {
    @RegisterExtension
    final Log log = new Log();

    private final TableEnvironment tables = Tables.withModule("");

    @SuppressWarnings("try") // Flink's interface declares what close() throws.
    private Row select(String calls, String values) throws Exception {
        try (CloseableIterator<Row> rows = tables.executeSql(
                        "SELECT " + calls + " FROM (VALUES " + values + ") AS t(x)")
                .collect()) {
            return rows.next();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            EVENT_TIME(s, 'YYYY-MM-dd hh:mm', 'UTC')          | Write 'yyyy-MM-dd HH:mm'
            try_event_time(s, 'yyyy-MM-dd HH:mm')             | as the third argument, such as 'UTC'
            EVENT_TIME(s, 'yyyy-MM-dd', 'Etc/GMT+8')          | [TidemarkZoneSign]
            EVENT_TIME(s, 'yyyy-MM-dd HH:mm XXX', 'UTC')      | [TidemarkNoEffect]
            EVENT_TIME(s, 'MMM d HH:mm:ss', 'UTC')            | Put one before the text with CONCAT
            EVENT_TIME(s, s)                                  | the pattern must be a string literal
            EVENT_TIME(n)                                     | Give the number's unit: 'UNIX' for seconds
            EVENT_TIME(n, 'UNIX', 'UTC')                      | [TidemarkNoEffect]
            EVENT_TIME(n, 'yyyy-MM-dd', 'UTC')                | For an epoch number, write 'UNIX'
            EVENT_TIME(CAST(n AS FLOAT), 'UNIX')              | A FLOAT is minutes off
            EVENT_TIME(ts)                                    | reads a text or a number
            GUARDED_WATERMARK(n, INTERVAL '1' SECOND)         | must be a TIMESTAMP or a TIMESTAMP_LTZ
            GUARDED_WATERMARK(ts, 5)                          | such as INTERVAL '5' SECOND
            GUARDED_WATERMARK(ts, INTERVAL '1' MONTH)         | such as INTERVAL '5' SECOND
            GUARDED_WATERMARK(ts, INTERVAL '-1' SECOND)       | is not negative
            GUARDED_WATERMARK(ts, INTERVAL '1' SECOND, 'UTC') | can only be 'changelog'
            """)
    void aWrongCallIsAnErrorInSqlsWords(String call, String message) {
        Tables.plan(tables, "s STRING, n BIGINT, ts TIMESTAMP(3)", DATAGEN);

        assertThatThrownBy(() -> tables.sqlQuery("SELECT " + call + " FROM t"))
                .isInstanceOf(ValidationException.class)
                .rootCause()
                .hasMessageContaining(message)
                .message()
                .doesNotContain("pattern =", "zone =", "annotate", "inferYear");
    }

    @Test
    void numbersOfEachTypeAndUnitAreRead() throws Exception {
        Row row = select("""
                EVENT_TIME(x, 'UNIX'), EVENT_TIME(CAST(x AS BIGINT) * 1000, 'UNIX_MS'),
                EVENT_TIME(CAST(x AS BIGINT) * 1000000, 'UNIX_US'), EVENT_TIME(CAST(x AS BIGINT) * 1000000000, 'UNIX_NS'),
                EVENT_TIME(CAST(x AS DOUBLE), 'UNIX'), EVENT_TIME(CAST(x AS DECIMAL(20, 3)), 'UNIX'),
                EVENT_TIME(CAST(x AS STRING) || '000000', 'UNIX_US'), EVENT_TIME(2024030510, 'yyyyMMddHH', 'UTC')""", "(1709632800), (1709632800)");

        assertThat(IntStream.range(0, row.getArity()).mapToObj(row::getField))
                .containsOnly(Instant.parse("2024-03-05T10:00:00Z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1709632800            | , 'UNIX_MS' | For such numbers, write 'UNIX' as the second argument
            1709632800000000      | , 'UNIX'    | For such numbers, write 'UNIX_US' as the second argument
            '1709632800000'       |             | For such numbers, write 'UNIX_MS' as the second argument
            '2024-03-05 10:00:00' |             | Give the zone in which such times are written as the third argument
            '05/Mar/2024'         |             | Give the pattern in which such times are written as the second argument
            """)
    void aWrongValueFailsWithAdviceInSqlsWords(String value, String more, String advice) {
        assertThatThrownBy(() -> select("EVENT_TIME(x" + (more == null ? "" : more) + ")", "(" + value + ")"))
                .rootCause()
                .hasMessageContainingAll(advice, "call TRY_EVENT_TIME")
                .message()
                .doesNotContain("unit =", "pattern =", "zone =");
    }

    @Test
    void aTimeInTheRepeatedHourIsTheEarlierOneWithAWarning() throws Exception {
        Row row = select("EVENT_TIME(x, 'yyyy-MM-dd HH:mm', 'Europe/Berlin')", "('2024-10-27 02:30')");

        assertThat(row.getField(0)).isEqualTo(Instant.parse("2024-10-27T00:30:00Z"));
        assertThat(log.lines())
                .anyMatch(line -> line.contains("WARN") && line.contains("could also be 2024-10-27T01:30:00Z"));
    }
}
