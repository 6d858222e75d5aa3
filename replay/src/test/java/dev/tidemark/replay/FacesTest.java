package dev.tidemark.replay;

import static dev.tidemark.replay.Samples.HOUR;
import static dev.tidemark.replay.Samples.START;
import static dev.tidemark.replay.Samples.TEN_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FacesTest {
    @TempDir
    Path folder;

    private String html(LagReport report) throws IOException {
        Path file = folder.resolve("report.html");
        report.writeHtml(file);
        return Files.readString(file);
    }

    @Test
    void theTextTable() {
        assertThat(LagReport.of(TEN_SECONDS, Samples.known(10_000)).toString()).isEqualToNormalizingNewlines("""
                Lag report for EventTimeStrategy.of(function)
                  Records                   10,000
                  Invalid                        0
                  Outliers                       0
                  Out of order                1.1%
                  Time covered               2.8 h
                  Behind at p50                0 s
                  Behind at p99                3 s
                  Behind at p99.9              3 s
                  Behind at most              45 s

                  maxLag                 behind it      share
                  0 s                          110       1.1%
                  2 s                          110       1.1%
                  5 s                           10       0.1%
                  10 s (declared)               10       0.1%
                  20 s                          10       0.1%
                  30 s                          10       0.1%
                  1 min                          0         0%

                  To keep 99%         maxLag = "5s"
                  To keep 99.9%       maxLag = "5s"
                  To keep all         maxLag = "1min"

                For 99%, the first half gives 5 s, which loses 0.0998% of the second.
                For 99.9%, the first half gives 1 min, which loses 0% of the second.
                For all, the first half gives 1 min, which loses 0% of the second.

                "Behind" is an upper bound on what a window drops: the window may still be open.""");
    }

    static Stream<Arguments> oddSamples() {
        return Stream.of(
                Arguments.of(List.of(), "There are no records"),
                Arguments.of(List.of(START), "too few"),
                Arguments.of(Collections.nCopies(8, START), "A longer sample is needed, of at least 300 records"),
                Arguments.of(List.of(START / 1000, Long.MAX_VALUE), "No record has a valid time"),
                Arguments.of(List.of(START + 1_000_000 * HOUR), "check zone, or raise maxAhead"),
                Arguments.of(List.of(START, START, START, -62_000_000_000_000L), "More than a year behind"));
    }

    @ParameterizedTest
    @MethodSource("oddSamples")
    void oddSamplesGiveASensibleReport(List<Long> sample, String expected) throws IOException {
        for (Duration declared : List.of(Duration.ZERO, Duration.ofMillis(1234), Duration.ofMillis(Long.MAX_VALUE))) {
            LagReport report = LagReport.of(TEN_SECONDS.withMaxLag(declared), sample);

            assertThat(report.toString()).contains(expected).doesNotContain("NaN");
            assertThat(html(report)).contains(expected).doesNotContain("NaN", "Infinity");
        }
    }

    @Test
    void theUsersTextStaysText() throws IOException {
        EventTimeStrategy<String> parsing = EventTimeStrategy.of(Long::parseLong);

        String page =
                html(LagReport.of(parsing, List.of("</p><script>a&b</script>", "%s" + (char) 0xD800, "" + START)));

        assertThat(page)
                .contains("&lt;/p&gt;&lt;script&gt;a&amp;b", "%s\\ud800")
                .doesNotContain("<script");
    }

    @ParameterizedTest
    @ValueSource(ints = {599, 599 * 1024})
    void thePageIsSmallAndSelfContainedWhenEveryColumnHasEveryMark(int records) throws IOException {
        Random random = new Random(1);
        Stream<Long> wild = LongStream.range(0, records)
                .mapToObj(i ->
                        START + 100 * i + (i % 5 == 4 ? 8 * HOUR : i % 10 == 3 ? -HOUR : 0) + random.nextInt(9000));

        String page = html(LagReport.of(TEN_SECONDS, wild));

        assertThat(page).hasSizeLessThan(300_000).doesNotContain("src=", "href=", "url(", "http:", "https:");
        for (String mark : List.of("share", "declared", "record", "late", "outlier")) {
            assertThat(page).contains("<path class=\"" + mark + "\" d=\"M");
        }
    }
}
