package dev.tidemark;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverridesTest {
    @RegisterExtension
    final Log log = new Log();

    /** Takes pairs of {@code key=value}, with semicolons between them. */
    private static Map<String, String> settings(String text) {
        return Arrays.stream(text.split(";", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    private static EventTimeStrategy<Long> with(String text) {
        return lagging(SECOND).withOverrides(settings(text), "orders");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tidemark.max-lag=20s                                                    | 20000
            tidemark.max-lag=20s;tidemark.orders.max-lag= PT0.5S                    | 500
            tidemark.orders.MAX_LAG=2 MIN;tidemark.max-lag=20s                      | 120000
            tidemark.orders.max-lag=0                                               | 0
            tidemark.payments.max-lag=9s;tidemark.payments.mxa=x;parallelism=4      | 1000
            tidemark.orders.eu.max-lag=9s;tidemark.orders2.max-lag=9s;max-lag=9s    | 1000
            """)
    void theStrategysOwnKeyWinsOverTheCommonOneAndThatOverTheCode(String settings, long lag) {
        assertThat(Split.of(with(settings)).startAt(PAST).watermark()).isEqualTo(PAST - lag - 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tidemark.guard=OFF",
                "tidemark.guard=false",
                "tidemark.max-ahead=off",
                "tidemark.max-ahead=2h",
                "tidemark.guard=off;tidemark.orders.max-ahead=1s"
            })
    void timesThatAreAheadCanBeLetThrough(String settings) {
        assertThat(Split.of(with("a=b")).burst(NOW + HOUR, 5).pass(SECOND).watermark())
                .isLessThan(NOW);
        assertThat(Split.of(with(settings)).burst(NOW + HOUR, 5).pass(SECOND).watermark())
                .isEqualTo(NOW + HOUR + 4 - 1001);
    }

    @Test
    void idlenessAndAdvanceWhenQuietCanBeTurnedOnAndOff() {
        EventTimeStrategy<Long> idling = with("tidemark.idleness=10s");
        EventTimeStrategy<Long> advancing = with("tidemark.advance-when-quiet=10s");
        Map<String, String> off = settings("tidemark.idleness=off;tidemark.advance-when-quiet=");

        assertThat(Split.of(idling).pass(MINUTE).isIdle()).isTrue();
        assertThat(Split.of(idling.withOverrides(off, "a")).pass(MINUTE).isIdle())
                .isFalse();
        assertThat(Split.of(advancing).send(PAST).pass(MINUTE).watermark()).isGreaterThan(PAST + 45 * SECOND);
        assertThat(Split.of(advancing.withOverrides(off, "a"))
                        .send(PAST)
                        .pass(MINUTE)
                        .watermark())
                .isEqualTo(PAST - 1001);
    }

    @Test
    void lateAndInvalidRecordsAreTreatedAsSet() {
        Split split = Split.of(with("tidemark.on-late=fail;tidemark.on_invalid=Use-Record_Timestamp"));

        assertThat(split.sendStamped(Long.MAX_VALUE, PAST).pass(2 * SECOND).watermark())
                .isEqualTo(PAST - 1001);
        assertThatThrownBy(() -> split.send(PAST - MINUTE)).hasMessageContaining("1 min behind");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tidemark.maxLag=1s          | "tidemark.maxLag" is not a setting. The nearest is "tidemark.max-lag"
            tidemark.orders.idlness=1s  | The nearest is "tidemark.orders.idleness"
            tidemark.orders.max.lag=1s  | The nearest is "tidemark.orders.max-lag"
            tidemark.max-lag=10         | tidemark.max-lag = "10" needs a unit: "10s" or "10ms".
            tidemark.max-lag=1.5s       | is not a duration
            tidemark.max-lag=-1s        | cannot be negative
            tidemark.max-lag=           | is not a duration
            tidemark.idleness=0s        | must be positive. To turn it off, write "off".
            tidemark.on-late=fial       | tidemark.on-late = "fial" is not one of its values. The nearest is "fail"
            tidemark.guard=disabled     | out of [on, off]
            """)
    void aMisspeltKeyOrValueIsRefusedWithTheCorrection(String settings, String message) {
        assertThatThrownBy(() -> with(settings))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void whatWasOverriddenIsLoggedOnceWhereTheJobRuns() throws Exception {
        EventTimeStrategy<Long> strategy = with("tidemark.max-lag=5s;tidemark.orders.max-lag=7s;tidemark.guard=on;b=c");
        assertThat(log.lines()).isEmpty();

        for (int subtask = 0; subtask < 3; subtask++) {
            new Subtask(InstantiationUtil.clone(strategy)).tick();
            new Subtask(with("b=c")).tick();
        }

        assertThat(log.lines())
                .singleElement()
                .asString()
                .endsWith("own: tidemark.orders.max-lag = \"7s\", tidemark.guard = \"on\".");
    }

    @Test
    void severalMapsAreAllLoggedInTheirOrder() {
        new Subtask(with("tidemark.max-lag=5s")
                        .withOverrides(settings("tidemark.idleness=1min"), "orders")
                        .withOverrides(Map.of(), "orders"))
                .tick();

        assertThat(log.lines())
                .singleElement()
                .asString()
                .endsWith("own: tidemark.max-lag = \"5s\", tidemark.idleness = \"1min\".");
    }

    @Test
    void theSettingThatAWarningNamesWorksAsItIsWritten() {
        EventTimeStrategy<Long> dayAhead = lagging(SECOND).withMaxAhead(Duration.ofDays(1));
        Split.of(dayAhead.withOverrides(Map.of(), "orders"))
                .burst(NOW, 3)
                .pass(SECOND)
                .send(NOW + HOUR)
                .pass(2 * MINUTE);
        String setting = log.lines().get(log.lines().size() - 1).replaceFirst(".*with the setting (\\S+)\\.$", "$1");

        Split followed = Split.of(dayAhead.withOverrides(settings(setting), "orders"));
        assertThat(followed.burst(NOW, 3)
                        .pass(SECOND)
                        .send(NOW + HOUR)
                        .pass(SECOND)
                        .watermark())
                .isEqualTo(NOW + HOUR - 1001);
    }
}
