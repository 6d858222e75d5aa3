package dev.tidemark.internal.convert;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that depend on the source's timestamp, the clock or earlier records. */
class StreamRulesTest extends StreamReadContext {
    private static final long REAL = 1_709_633_730_000L;
    private static final long FIRST_PASS = millis("2024-11-03T05:30:00Z");

    private final List<Long> ambiguous = new ArrayList<>();
    private long clock = millis("2026-06-01T00:00:00Z");

    private static long millis(String instant) {
        return Instant.parse(instant).toEpochMilli();
    }

    @Override
    public long clock() {
        return clock;
    }

    @Override
    protected void onAmbiguousTime(long earlier) {
        ambiguous.add(earlier);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1})
    void zeroAndMinusOneAreUnsetOnlyAfterARealTime(long unset) {
        assertThat(accept(Numbers.of(SECONDS).toMillis(unset, this))).isEqualTo(unset * 1000);

        accept(REAL);
        accept(5);
        assertThatThrownBy(() -> accept(Numbers.of(SECONDS).toMillis(unset, this)))
                .hasMessageContaining("unset");
        assertThatThrownBy(() -> accept(unset)).hasMessageContaining("unset");
        assertThatThrownBy(() -> LocalTimes.in("Asia/Tokyo").fromLocalEpoch(unset, this))
                .hasMessageContaining("unset");
    }

    @Test
    void adviceDoesNotBreakTheRecordsThatWereRead() {
        accept(REAL);

        assertThatThrownBy(() -> Numbers.of(MILLISECONDS).toMillis(REAL / 1000, this))
                .hasMessageContainingAll("2024-03-05 as SECONDS", "unit = {SECONDS, MILLISECONDS}")
                .hasMessageNotContaining("unit = SECONDS");
        assertThatThrownBy(() -> TextTimes.of(null, "en", TextTimes.ISO).toMillis("1709633730", this))
                .hasMessageContainingAll("2024-03-05 as SECONDS", "pattern = {\"ISO8601\", \"UNIX\"}")
                .hasMessageNotContaining("unit = SECONDS");
    }

    /** Each is in minutes after the first pass; an empty one is far away, or missing. */
    @ParameterizedTest
    @CsvSource({
        "-30, 60, 60, 0",
        "29, 60, 60, 0",
        "31, 0, 0, 60",
        "90, 0, 0, 60",
        "91, 0, 60, 0",
        "-31, 60, 0, 60",
        ", 91, 0, 0",
        ", , 31, 60",
        ", , 29, 0",
        ", , 5000, 60",
        ", , , 0"
    })
    void theRepeatedHourGoesByTheSourceThenTheClockThenThePreviousRecord(
            Long stamp, Long now, Long previous, long chosen) {
        onRecord(stamp == null ? NO_TIMESTAMP : FIRST_PASS + stamp * 60_000);
        clock = now == null ? clock : FIRST_PASS + now * 60_000;
        if (previous != null) {
            accept(FIRST_PASS + previous * 60_000);
        }
        TextTimes text = TextTimes.of("America/New_York", "en", TextTimes.ISO);

        assertThat(List.of(
                        text.fastPath("2024-11-03T01:30:00", this),
                        text.definition("2024-11-03T01:30:00", this),
                        text.definition("2024-11-03T01:30:00[America/New_York]", this),
                        LocalTimes.in("America/New_York").toMillis(LocalDateTime.of(2024, 11, 3, 1, 30), this)))
                .containsOnly(FIRST_PASS + chosen * 60_000);
        assertThat(ambiguous).hasSize(previous == null ? 4 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "Dec 31 23:59:59, 2025-01-01T00:00:01Z, 2030-06-01T00:00:00Z, 2024",
        "Jan  1 00:00:01, 2024-12-31T23:59:59Z, 2030-06-01T00:00:00Z, 2025",
        "Feb 29 12:00:00, 2025-06-01T00:00:00Z, 2030-06-01T00:00:00Z, 2024",
        "Feb 29 12:00:00, 2027-06-01T00:00:00Z, 2030-06-01T00:00:00Z, 2028",
        "Dec 31 23:59:59, , 2025-01-01T00:00:01Z, 2024",
        "Jan  1 00:00:01, , 2024-12-31T23:59:59Z, 2025",
        "Jul  1 00:00:00, , 2025-06-01T00:00:00Z, 2025",
        "Jul  5 00:00:00, , 2025-06-01T00:00:00Z, 2024",
        "Feb 29 12:00:00, , 2027-12-01T00:00:00Z, 2024"
    })
    void aMissingYearIsInferred(String text, String stamp, String now, int year) {
        onRecord(stamp == null ? NO_TIMESTAMP : millis(stamp));
        clock = millis(now);

        long time = TextTimes.of("UTC", "en", "MMM d HH:mm:ss").toMillis(text, this);

        assertThat(Instant.ofEpochMilli(time).toString()).startsWith(year + "-").endsWith(text.substring(7) + "Z");
    }
}
