package dev.tidemark.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.apache.flink.util.TimeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurationsTest {
    private static final List<String> LABELS = List.of(
            "d",
            "day",
            "days",
            "h",
            "hour",
            "hours",
            "m",
            "min",
            "minute",
            "minutes",
            "s",
            "sec",
            "secs",
            "second",
            "seconds",
            "ms",
            "milli",
            "millis",
            "millisecond",
            "milliseconds",
            "µs",
            "micro",
            "micros",
            "microseconds",
            "ns",
            "nanos",
            "nanosecond");

    @Test
    void agreesWithFlinkWhereverBothAccept() {
        Random random = new Random(5);
        Set<String> labelsCompared = new HashSet<>();
        for (int i = 0; i < 20_000; i++) {
            String label = LABELS.get(random.nextInt(LABELS.size()));
            long amount = random.nextInt(100_000) * (long) Math.pow(10, random.nextInt(10));
            String text = " ".repeat(random.nextInt(2))
                    + amount
                    + " ".repeat(random.nextInt(3))
                    + (random.nextBoolean() ? label : label.toUpperCase(Locale.ROOT));
            Duration ours;
            Duration flinks;
            try {
                ours = Durations.parse(text);
                flinks = TimeUtils.parseDuration(text);
            } catch (Durations.Unreadable | IllegalArgumentException | ArithmeticException e) {
                continue;
            }
            assertThat(ours).as(text).isEqualTo(flinks);
            labelsCompared.add(label);
        }
        assertThat(labelsCompared).containsAll(LABELS);
    }

    @ParameterizedTest
    @CsvSource({"PT10S, 10000", "pt0.5s, 500", "P1DT1M, 86460000", "0, 0"})
    void readsIsoAndABareZero(String text, long millis) throws Durations.Unreadable {
        assertThat(Durations.parse(text)).hasMillis(millis);
    }
}
