package dev.tidemark.replay;

import static dev.tidemark.replay.Samples.HOUR;
import static dev.tidemark.replay.Samples.SECOND;
import static dev.tidemark.replay.Samples.START;
import static dev.tidemark.replay.Samples.TEN_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who sent the bad times, and what the source knew. */
class BreakdownTest {
    private static final String HINT = "One possible cause is interleaved partitions";

    record Event(int partition, String device, long time) {}

    private static final EventTimeStrategy<Event> STRATEGY =
            EventTimeStrategy.of(Event::time).withMaxLag(Duration.ofSeconds(10)).withOrigin(Event::device);

    @ParameterizedTest
    @ValueSource(longs = {-2 * HOUR, 2 * HOUR})
    void amongAHundredThousandDevicesTheWrongClockIsNamedFirst(long error) {
        Random random = new Random(1);
        Stream<Event> events = IntStream.range(0, 500_000).mapToObj(i -> {
            long delay = random.nextInt(100) == 0 ? 11 * SECOND + random.nextInt(20_000) : 0;
            return new Event(i % 4, "d" + i % 100_000, START + i + (i % 100_000 == 4242 ? error : -delay));
        });

        LagReport report = LagReport.of(STRATEGY, events, Event::partition);

        assertThat(report.lateRecords()).isGreaterThan(4000);
        assertThat(report.worstOrigins()).hasSize(10).startsWith("d4242");
        assertThat(report.toString()).containsPattern("Furthest\\R  \"d4242\" +0 +" + (error < 0 ? "5 +0" : "0 +5"));
    }

    @Test
    void eachPartitionAndOriginHasItsRow(@TempDir Path folder) throws IOException {
        Stream<Event> events = IntStream.range(0, 400).mapToObj(i -> switch (i) {
            case 101 -> new Event(1, "<b>\n", START + HOUR + 99 * SECOND);
            case 201, 203 -> new Event(1, "slow", START);
            case 300 -> new Event(0, "unset", 0);
            default -> new Event(i % 2, "fine", START + i * SECOND);
        });

        LagReport report = LagReport.of(STRATEGY, events, Event::partition);
        report.writeHtml(folder.resolve("page.html"));

        assertThat(report.toString()).containsIgnoringWhitespaces("""
                By partition
                  Partition  Records  Late  Outliers  Furthest
                  "1"            200     2         1       1 h
                  "0"            199     0         0       0 s

                The worst origins
                  Origin     Invalid  Late  Outliers  Furthest
                  "<b>\\n"         0     0         1       1 h
                  "slow"           0     2         0   3.4 min
                  "unset"          1     0         0       0 s""");
        assertThat(Files.readString(folder.resolve("page.html")))
                .contains("&lt;b&gt;\\n")
                .doesNotContain("<b>");
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 1", "3, 1, 1000", "4, 500, 1", "8, 1, 1", "12, 50, 1000", "3, 5000, 1"})
    void partitionsThatWereReadAsOneAreRecognised(int partitions, int batch, int grain) {
        Random random = new Random(1);
        List<Event> events = IntStream.range(0, 60_000)
                .mapToObj(i -> {
                    int partition = i / batch % partitions;
                    long inPartition = (long) (i / batch / partitions) * batch + i % batch;
                    long time = START + 20 * inPartition - partition * SECOND * 40 - random.nextInt(2000);
                    return new Event(partition, "", time / grain * grain);
                })
                .toList();

        assertThat(LagReport.of(STRATEGY, events).toString()).contains(HINT);
        assertThat(LagReport.of(STRATEGY, events, Event::partition).toString()).doesNotContain(HINT);
    }

    @ParameterizedTest
    @CsvSource({"even, 1", "even, 1000", "even, 10000", "tailed, 1", "tailed, 1000", "rare, 1", "none, 60000"})
    void ordinaryDisorderIsNot(String kind, int grain) {
        Random random = new Random(1);
        Stream<Long> times = LongStream.range(0, 60_000).mapToObj(i -> {
            double delay = switch (kind) {
                case "even" -> random.nextInt(60_000);
                case "tailed" -> 2000 * Math.exp(1.5 * random.nextGaussian());
                case "rare" -> random.nextInt(50) == 0 ? HOUR : 0;
                default -> 0;
            };
            return (START + 20 * i - (long) delay) / grain * grain;
        });

        assertThat(LagReport.of(TEN_SECONDS, times).toString()).doesNotContain(HINT);
    }

    @Test
    void sourceTimestampsCanBeTheTime() {
        Sample<Long> sample = Sample.of(Samples.known(10_000)).withSourceTimestamps(Long::longValue);

        assertThat(LagReport.of(EventTimeStrategy.ofRecordTimestamp(), sample).maxBehind())
                .hasSeconds(45);
    }

    @Test
    void orStandInForAnInvalidOne() {
        Sample<Long> sample = Sample.of(List.of(START + 20 * SECOND, 0L, -1L))
                .withSourceTimestamps(time -> time < 0 ? Long.MIN_VALUE : START)
                .withLineNumbers(time -> 77);

        LagReport report =
                LagReport.of(TEN_SECONDS.withoutOutlierGuard().withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP), sample);

        assertThat(report.lateRecords()).isEqualTo(1);
        assertThat(report.invalidRecords()).isEqualTo(1);
        assertThat(report.toString()).contains("Line 77 is invalid", "given the source's timestamp instead: 1.");
    }
}
