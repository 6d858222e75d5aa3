package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.InvalidEventTimeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MemberTypesTest {
    private static final long MILLIS = 1_709_633_730_000L;

    @ParameterizedTest(name = "{0} with {1}")
    @CsvSource(delimiter = '|', textBlock = """
            long                     | maxLag = "1s"           | 1709633730000L
            Long                     | unit = MICROSECONDS     | 1709633730000999L
            int                      | unit = SECONDS          | 1709633730
            Integer                  | unit = SECONDS          | 1709633730
            double                   | unit = SECONDS          | 1709633730.0009
            Double                   | maxLag = "PT1S"         | 1709633730000.0
            String                   | maxLag = "0"            | "2024-03-05T10:15:30Z"
            String                   | unit = MILLISECONDS     | "1709633730000"
            CharSequence             | zone = "+08:00"         | "2024-03-05T18:15:30"
            StringBuilder            | pattern = "yyyy年M月d日 HH:mm:ss", zone = "Asia/Shanghai" | new StringBuilder("2024年3月5日 18:15:30")
            java.time.Instant        | zone = ""               | java.time.Instant.parse("2024-03-05T10:15:30Z")
            java.time.OffsetDateTime | idleness = "1 min"      | java.time.OffsetDateTime.parse("2024-03-05T18:15:30+08:00")
            java.time.ZonedDateTime  | maxAhead = "off"        | java.time.ZonedDateTime.parse("2024-03-05T11:15:30+01:00[Europe/Paris]")
            java.time.LocalDateTime  | zone = "Europe/Paris"   | java.time.LocalDateTime.parse("2024-03-05T11:15:30")
            java.time.LocalDate      | zone = "-10:15:30"      | java.time.LocalDate.parse("2024-03-05")
            java.util.Date           | maxLag = "100000000d"   | new java.util.Date(1709633730000L)
            java.sql.Timestamp       | maxLag = "1000000000001ms" | new java.sql.Timestamp(1709633730000L)
            """)
    void givesTheInstant(String type, String attributes, String value) throws Exception {
        String event = "public record Event(@EventTime(" + attributes + ") " + type + " time) {}";

        assertThat(Compiled.evaluate("EventEventTime.timestampOf(new Event(" + value + "))", event))
                .isEqualTo(MILLIS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Long", "Double", "String", "java.time.Instant", "java.util.Date"})
    void nullIsInvalid(String type) {
        assertThatThrownBy(() -> Compiled.evaluate(
                        "EventEventTime.timestampOf(new Event(null))",
                        "public record Event(@EventTime " + type + " time) {}"))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageStartingWith("Event.time: the time is null.");
    }

    @Test
    void aWrongUnitIsExplained() {
        assertThatThrownBy(() -> Compiled.evaluate(
                        "UserBehaviorEventTime.timestampOf(new UserBehavior())",
                        "public class UserBehavior { @EventTime public long timestamp = 1700000000; }"))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessage(
                        "UserBehavior.timestamp: 1700000000 is 1970-01-20 as MILLISECONDS but 2023-11-14 as SECONDS."
                                + " Set unit = SECONDS, or checkUnit = false if the date is right."
                                + " If the units are mixed, set unit = {SECONDS, MILLISECONDS}.");
    }

    @Test
    void anIntMayHoldRelativeMilliseconds() throws Exception {
        assertThat(Compiled.evaluate(
                        "UpEventTime.timestampOf(new Up(2000000000))",
                        "public record Up(@EventTime(checkUnit = false) int time) {}"))
                .isEqualTo(2_000_000_000L);
    }

    @Test
    void aPatternStaysTextInGeneratedSource() throws Exception {
        String odd = "*/ $L \\\" \\\\u0022";
        String event =
                "public record Event(@EventTime(pattern = \"yyyy-MM-dd'" + odd + "'\", zone = \"UTC\") String time) {}";

        assertThat(Compiled.evaluate("EventEventTime.timestampOf(new Event(\"1970-01-02" + odd + "\"))", event))
                .isEqualTo(86_400_000L);
    }
}
