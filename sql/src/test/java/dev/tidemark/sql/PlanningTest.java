package dev.tidemark.sql;

import static org.apache.flink.table.api.Expressions.$;
import static org.apache.flink.table.api.Expressions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.testing.Log;
import java.time.Duration;
import java.util.List;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.TableDescriptor;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.functions.ScalarFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the module accepts, refuses and warns of when Flink's own planner plans a query. */
class PlanningTest {
    @RegisterExtension
    final Log log = new Log();

    private final TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());

    PlanningTest() {
        tables.executeSql("LOAD MODULE tidemark");
    }

    private void create(String columns, String options) {
        tables.executeSql("CREATE TABLE t (" + columns + ") WITH ('connector' = 'datagen'" + options + ")");
    }

    /** Without the module, datagen's watermarks come from this operator of Flink's. */
    private boolean isGuarded() {
        return !tables.explainSql("SELECT * FROM t")
                .split("Optimized Physical Plan", 2)[1]
                .contains("WatermarkAssigner");
    }

    private Duration interval() throws CannotGuard {
        return WatermarkClause.of(tables.from("t").getResolvedSchema()).interval;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ts                                              | PT0S
            `ts`-interval '5' second                        | PT5S
            (ts - INTERVAL '5' SECONDS)                     | PT5S
            ts - INTERVAL '0.001' SECOND                    | PT0.001S
            ts - INTERVAL '120' SECOND(3)                   | PT2M
            ts - INTERVAL '2' MINUTE                        | PT2M
            ts - INTERVAL '1:30' HOUR TO MINUTE             | PT1H30M
            ts - INTERVAL '1 02:03:04.5' DAY TO SECOND(3)   | PT26H3M4.5S
            """)
    void theIntervalIsReadInEverySpelling(String watermark, Duration expected) throws CannotGuard {
        create("ts TIMESTAMP(3), WATERMARK FOR ts AS " + watermark, "");

        assertThat(interval()).isEqualTo(expected);
        assertThat(isGuarded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    void andFromTheTableApi(int seconds) throws CannotGuard {
        tables.createTemporaryTable(
                "t",
                TableDescriptor.forConnector("datagen")
                        .schema(Schema.newBuilder()
                                .column("ts", DataTypes.TIMESTAMP_LTZ(3))
                                .watermark(
                                        "ts",
                                        seconds == 0
                                                ? $("ts")
                                                : $("ts").minus(lit(seconds).seconds()))
                                .build())
                        .build());

        assertThat(interval()).hasSeconds(seconds);
        assertThat(isGuarded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ts - INTERVAL '1' MONTH",
                "ts + INTERVAL '1' SECOND",
                "ts - INTERVAL -'1' SECOND",
                "other",
                "TIMESTAMPADD(SECOND, -5, other)"
            })
    void anotherWatermarkRunsAsBeforeWithOneWarning(String watermark) {
        create("ts TIMESTAMP(3), other TIMESTAMP(3), WATERMARK FOR ts AS " + watermark, "");

        assertThat(List.of(isGuarded(), isGuarded())).containsOnly(false);
        assertThat(log.lines())
                .filteredOn(line -> line.contains("WARN dev.tidemark"))
                .singleElement()
                .asString()
                .contains("default_database.t\" is not guarded, because its watermark is not its time column");
    }

    public static final class Plain extends ScalarFunction {
        private static final long serialVersionUID = 1L;

        public long eval(Long seconds) {
            return seconds * 1000;
        }
    }

    public static final class Configured extends ScalarFunction {
        private static final long serialVersionUID = 1L;
        private long scale;

        @Override
        public void open(FunctionContext context) {
            scale = Long.parseLong(context.getJobParameter("scale", "1"));
        }

        public long eval(Long time) {
            return time * scale;
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Plain.class, Configured.class})
    void aTimeFromAFunctionIsGuardedUnlessItCouldDifferInASource(Class<? extends ScalarFunction> function) {
        tables.createTemporarySystemFunction("millis", function);
        create("n BIGINT, ts AS TO_TIMESTAMP_LTZ(millis(n), 3), WATERMARK FOR ts AS ts", "");

        assertThat(isGuarded()).isEqualTo(function == Plain.class);
    }

    @Test
    void aFlinkThatHidesWhatIsNeededCannotBeGuarded() {
        assertThatThrownBy(() -> PlannerStrategy.requireReadable(ClassLoader.getPlatformClassLoader()))
                .isInstanceOf(CannotGuard.class);
    }

    @Test
    void theGuardCanBeTurnedOffByAHint() {
        create("ts TIMESTAMP(3), WATERMARK FOR ts AS ts", ", 'tidemark.zone' = 'UTC'");

        assertThat(tables.explainSql("SELECT * FROM t /*+ OPTIONS('tidemark.guard' = 'off') */")
                        .split("Physical Plan", 2)[1])
                .contains("WatermarkAssigner");
        assertThat(log.lines()).noneMatch(line -> line.contains("not guarded"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            TIMESTAMP     | ts    | 'tidemark.advance-when-quiet' = '10' | [TidemarkDurationUnit] advance-when-quiet = "10" needs a unit: "10s"
            TIMESTAMP     | ts    | 'tidemark.advance-when-quiet' = '0s' | it must be positive
            TIMESTAMP     | ts    | 'tidemark.zone' = 'CST'              | [TidemarkZoneAmbiguous]
            TIMESTAMP     | ts    | 'tidemark.zone' = 'Shanghai'         | The nearest known zone is "Asia/Shanghai"
            TIMESTAMP_LTZ | ts    | 'tidemark.zone' = 'UTC'              | [TidemarkNoEffect] zone cannot apply here
            TIMESTAMP     | ts    | 'tidemark.guard' = 'no'              | Write 'on' or 'off'
            TIMESTAMP     | ts    | 'tidemark.timezone' = 'UTC'          | "tidemark.timezone" is not an option
            TIMESTAMP     | other | 'tidemark.zone' = 'UTC'              | is not guarded, because its watermark
            TIMESTAMP     |       | 'tidemark.zone' = 'UTC'              | is not guarded, because it has no WATERMARK clause
            """)
    void aWrongOptionIsAnErrorWithTheFix(String type, @Nullable String watermark, String option, String message) {
        create(
                "ts %1$s(3), other %1$s(3)".formatted(type)
                        + (watermark == null ? "" : ", WATERMARK FOR ts AS " + watermark),
                ", " + option);

        assertThatThrownBy(this::isGuarded)
                .isInstanceOf(ValidationException.class)
                .rootCause()
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            EVENT_TIME(s, 'YYYY-MM-dd hh:mm', 'UTC')     | Write pattern = "yyyy-MM-dd HH:mm"
            try_event_time(s, 'yyyy-MM-dd HH:mm')        | [TidemarkZoneNeeded]
            EVENT_TIME(s, 'yyyy-MM-dd', 'Etc/GMT+8')     | [TidemarkZoneSign]
            EVENT_TIME(s, 'yyyy-MM-dd HH:mm XXX', 'UTC') | [TidemarkNoEffect]
            EVENT_TIME(s, s)                             | the pattern must be a string literal
            EVENT_TIME(n)                                | For an epoch number, call TO_TIMESTAMP_LTZ
            """)
    void soIsAWrongCall(String call, String message) {
        create("s STRING, n BIGINT", "");

        assertThatThrownBy(() -> tables.sqlQuery("SELECT " + call + " FROM t"))
                .isInstanceOf(ValidationException.class)
                .rootCause()
                .hasMessageContaining(message);
    }
}
