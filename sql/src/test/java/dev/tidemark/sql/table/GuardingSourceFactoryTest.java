package dev.tidemark.sql.table;

import static dev.tidemark.sql.Tables.DATAGEN;
import static dev.tidemark.sql.Tables.KAFKA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.sql.Tables;
import dev.tidemark.testing.Log;
import java.util.List;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.ValidationException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the module accepts, refuses and warns of when Flink's own planner plans a query. */
class GuardingSourceFactoryTest {
    private static final String COLUMNS = "ts TIMESTAMP(3), other TIMESTAMP(3), WATERMARK FOR ts AS ";
    private static final String REQUIRE_GUARD = "'require-guard' = 'true'";

    @RegisterExtension
    final Log log = new Log();

    private static String connector(String name) {
        return name.equals("kafka") ? KAFKA : DATAGEN;
    }

    private List<String> warnings() {
        return log.lines().stream()
                .filter(line -> line.contains("WARN dev.tidemark"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            datagen | ts - INTERVAL '2' MINUTE | its connector has no watermark pushdown | INTERVAL '2' MINUTE
            kafka   | other                    | its watermark is not its time column    | INTERVAL '5' SECOND
            """)
    void anUnguardedTableGetsOneWarningWithTheClauseOrOnRequestAnError(
            String connector, String watermark, String reason, String interval) {
        String[] parts = {
            "default_database.t\" is not guarded, because " + reason,
            "write WATERMARK FOR `ts` AS GUARDED_WATERMARK(`ts`, " + interval + ")."
        };
        TableEnvironment tables = Tables.withModule("");
        Tables.plan(tables, COLUMNS + watermark, connector(connector));
        Tables.plan(tables, COLUMNS + watermark, connector(connector));

        assertThat(warnings()).singleElement().asString().contains(parts);
        assertThatThrownBy(
                        () -> Tables.plan(Tables.withModule(REQUIRE_GUARD), COLUMNS + watermark, connector(connector)))
                .rootCause()
                .hasMessageContainingAll(parts)
                .hasMessageContaining("'require-guard'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            kafka   | ts                                            |
            kafka   | GUARDED_WATERMARK(ts, INTERVAL '1' SECOND)    | , 'tidemark.zone' = 'UTC'
            kafka   | GUARDED_WATERMARK(other, INTERVAL '1' SECOND) |
            datagen | GUARDED_WATERMARK(ts, INTERVAL '1' SECOND)    |
            datagen | ts                                            | , 'tidemark.guard' = 'off'
            """)
    void aTableThatIsGuardedOrExemptGetsNeither(String connector, String watermark, @Nullable String option) {
        TableEnvironment tables = Tables.withModule(REQUIRE_GUARD + ", 'zone' = 'Asia/Shanghai'");

        Tables.plan(tables, COLUMNS + watermark, connector(connector) + (option == null ? "" : option));

        assertThat(warnings()).isEmpty();
    }

    @Test
    void theModulesDefaultsPassOverTablesThatTheyDoNotFit() {
        TableEnvironment tables =
                Tables.withModule(REQUIRE_GUARD + ", 'zone' = 'Asia/Shanghai', 'advance-when-quiet' = '1 min'");

        Tables.plan(tables, "ts TIMESTAMP_LTZ(3), WATERMARK FOR ts AS ts", KAFKA);
        Tables.plan(tables, "ts TIMESTAMP(3)", KAFKA);
        Tables.plan(tables, COLUMNS + "GUARDED_WATERMARK(ts, INTERVAL '1' SECOND)", DATAGEN);

        assertThat(warnings()).isEmpty();
    }

    @Test
    void aFlinkThatHidesWhatIsNeededCannotBeGuarded() {
        assertThat(PlannerStrategy.isReadable(ClassLoader.getPlatformClassLoader()))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            kafka   | TIMESTAMP     | ts    | 'tidemark.advance-when-quiet' = '10' | [TidemarkDurationUnit] '10' needs a unit: '10s'
            kafka   | TIMESTAMP     | ts    | 'tidemark.advance-when-quiet' = '0s' | must be positive
            kafka   | TIMESTAMP     | ts    | 'tidemark.zone' = 'CST'              | [TidemarkZoneAmbiguous]
            kafka   | TIMESTAMP     | ts    | 'tidemark.zone' = 'Shanghai'         | The nearest known zone is 'Asia/Shanghai'
            kafka   | TIMESTAMP_LTZ | ts    | 'tidemark.zone' = 'UTC'              | a TIMESTAMP_LTZ is an instant already
            kafka   | TIMESTAMP     | ts    | 'tidemark.guard' = 'no'              | Write 'on' or 'off'
            kafka   | TIMESTAMP     | ts    | 'tidemark.timezone' = 'UTC'          | "tidemark.timezone" is not an option
            kafka   | TIMESTAMP     | other | 'tidemark.zone' = 'UTC'              | is not guarded, because its watermark
            kafka   | TIMESTAMP     |       | 'tidemark.zone' = 'UTC'              | has no WATERMARK clause
            kafka   | TIMESTAMP     | ts    | 'tidemark.connector' = 'kafka'       | go together
            kafka   | TIMESTAMP     | ts    | 'connector' = 'tidemark'             | names the table's real connector
            datagen | TIMESTAMP     | ts    | 'tidemark.advance-when-quiet' = '1s' | has no watermark pushdown
            """)
    void aWrongOptionIsAnErrorWithTheFix(
            String connector, String type, @Nullable String watermark, String option, String message) {
        String columns = "ts %1$s(3), other %1$s(3)".formatted(type)
                + (watermark == null ? "" : ", WATERMARK FOR ts AS " + watermark);

        assertThatThrownBy(() -> Tables.plan(Tables.withModule(""), columns, connector(connector) + ", " + option))
                .isInstanceOf(ValidationException.class)
                .rootCause()
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'zone' = 'CST'          | 'zone': [TidemarkZoneAmbiguous]
            'tidemark.zone' = 'UTC' | Tidemark has 'advance-when-quiet', 'zone' and 'require-guard' here
            'require-guard' = 'yes' | 'true' or 'false'
            """)
    void alsoOnTheModule(String option, String message) {
        assertThatThrownBy(() -> Tables.withModule(option)).rootCause().hasMessageContaining(message);
    }
}
