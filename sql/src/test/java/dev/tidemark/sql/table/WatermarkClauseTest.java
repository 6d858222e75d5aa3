package dev.tidemark.sql.table;

import static dev.tidemark.sql.Tables.DATAGEN;
import static org.apache.flink.table.api.Expressions.$;
import static org.apache.flink.table.api.Expressions.call;
import static org.apache.flink.table.api.Expressions.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.internal.check.DurationLiterals;
import dev.tidemark.sql.Tables;
import java.time.Duration;
import java.util.List;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.TableDescriptor;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.expressions.Expression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatermarkClauseTest {
    private final TableEnvironment tables = Tables.withModule("");

    private WatermarkClause clause(String watermark) {
        Tables.plan(tables, "ts TIMESTAMP(3), other TIMESTAMP(3), " + watermark, DATAGEN);
        return new WatermarkClause(tables.from("t").getResolvedSchema());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ts                                                      | PT0S
            `ts`-interval '5' second                                | PT5S
            (ts - INTERVAL '5' SECONDS)                             | PT5S
            ts - INTERVAL '0.001' SECOND                            | PT0.001S
            ts - INTERVAL '120' SECOND(3)                           | PT2M
            ts - INTERVAL '2' MINUTE                                | PT2M
            ts - INTERVAL '1:30' HOUR TO MINUTE                     | PT1H30M
            ts - INTERVAL '1 02:03:04.5' DAY TO SECOND(3)           | PT26H3M4.5S
            guarded_watermark(ts, interval '5' second)              | PT5S
            GUARDED_WATERMARK(ts, INTERVAL '2' MINUTE, 'changelog') | PT2M
            """)
    void theIntervalIsReadInEverySpelling(String watermark, Duration expected) {
        assertThat(clause("WATERMARK FOR ts AS " + watermark).interval).isEqualTo(expected);
    }

    @Test
    void andFromTheTableApi() {
        List<Expression> watermarks =
                List.of($("ts"), $("ts").minus(lit(5).seconds()), call("GUARDED_WATERMARK", $("ts"), lit(7).seconds()));

        assertThat(watermarks)
                .map(watermark -> tables.from(TableDescriptor.forConnector("datagen")
                                .schema(Schema.newBuilder()
                                        .column("ts", DataTypes.TIMESTAMP_LTZ(3))
                                        .watermark("ts", watermark)
                                        .build())
                                .build())
                        .getResolvedSchema())
                .map(schema -> new WatermarkClause(schema).interval)
                .containsExactly(Duration.ZERO, Duration.ofSeconds(5), Duration.ofSeconds(7));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ts - INTERVAL '1' MONTH",
                "ts + INTERVAL '1' SECOND",
                "ts - INTERVAL -'1' SECOND",
                "other",
                "TIMESTAMPADD(SECOND, -5, other)",
                "GUARDED_WATERMARK(other, INTERVAL '1' SECOND)"
            })
    void anotherFormHasNone(String watermark) {
        assertThat(clause("WATERMARK FOR ts AS " + watermark).interval).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"PT0S", "PT0.001S", "PT59.999S", "PT1M0.001S", "PT90S", "PT1H", "PT1H0.001S", "PT25H", "P400DT1S"
            })
    void theClauseThatAWarningShowsCanBePastedAndKeepsTheInterval(Duration interval) {
        WatermarkClause plain = clause("WATERMARK FOR ts AS ts - " + DurationLiterals.asInterval(interval.toMillis()));

        WatermarkClause pasted = clause(plain.withFunction(true));

        assertThat(pasted.callsFunction).isTrue();
        assertThat(pasted.interval).isEqualTo(interval);
    }
}
