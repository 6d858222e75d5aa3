package dev.tidemark.cli;

import static dev.tidemark.cli.Run.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the command finds out by itself, and what it asks. */
class DetectionTest {
    private static final ZonedDateTime START = ZonedDateTime.parse("2024-03-05T10:15:30-06:00[America/Chicago]");

    private static String json(String pattern, int hoursApart) {
        DateTimeFormatter writer = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        return lines(
                100, i -> "{\"n\":" + i + ",\"at\":\"" + writer.format(START.plusHours((long) i * hoursApart)) + "\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"header":{"ts":%d}}            | path = "header.ts",    | public static class Header { public long ts; }
            {"event":{"event":{"ts":%d}}}   | path = "event.event.ts | class Event { public EventPart event; }
            {"@meta":{"class":{"ts":%d}}}   | path = "meta.part.ts", | class Meta { public Part part; }
            {"event.created":%d}            | @EventTime(unit        | public long created;
            """)
    void aNestedTimeGetsAPath(String record, String annotation, String code) {
        assertThat(Run.of(lines(100, i -> record.formatted(1_709_633_730 + i))).report())
                .contains(annotation, code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            yyyy-MM-dd'T'HH:mm:ss.SSSXXX            | zone = "America/Chicago"
            yyyy-MM-dd HH:mm:ss z                   | zone = "America/Chicago"
            yyyy/M/d H:mm                           | pattern = "yyyy/MM/dd HH:mm", zone = "America/Chicago"
            dd.MM.yyyy HH:mm:ss                     | pattern = "dd.MM.yyyy HH:mm:ss", zone = "America/Chicago"
            M/d/yyyy h:mm:ss a                      | pattern = "MM/dd/yyyy h:mm:ss a", zone = "America/Chicago"
            dd/MMM/yyyy:HH:mm:ss Z                  | pattern = "dd/MMM/yyyy:HH:mm:ss Z"
            EEE, d MMM yyyy HH:mm:ss Z              | pattern = "EEE, dd MMM yyyy HH:mm:ss Z"
            EEE MMM dd HH:mm:ss z yyyy              | pattern = "EEE MMM dd HH:mm:ss z yyyy", zone = "America/Chicago"
            EEE MMM dd yyyy HH:mm:ss 'GMT'Z (zzzz)  | pattern = "EEE MMM dd yyyy HH:mm:ss Z (z)"
            MMM ppd HH:mm:ss                        | pattern = "MMM dd HH:mm:ss", zone = "America/Chicago", inferYear = true
            yyyyMMddHHmmss                          | pattern = "yyyyMMddHHmmss", zone = "America/Chicago"
            yyyyMMdd-HH:mm:ss:SSS                   | pattern = "yyyyMMdd-HH:mm:ss:SSS", zone = "America/Chicago"
            """)
    void findsThePattern(String written, String attributes) {
        assertThat(Run.of(json(written, 5), "--zone", "America/Chicago").report())
                .contains("@EventTime(" + attributes + ", maxLag = \"0s\")", "public String at;")
                .containsPattern("Invalid +0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            17096337%02d        | 17096337%02d        | unit = SECONDS                  | long
            17096337%02d.25     | 17096337%02d        | unit = SECONDS                  | double
            "17096337%02d000"   | "17096337%02d000"   | unit = MILLISECONDS             | String
            17096337%02d000000  | 0                   | unit = MICROSECONDS             | long
            17096337%02d        | 17096337%02d000     | unit = {SECONDS, MILLISECONDS}  | long
            "2024-03-05T10:14Z" | "17096337%02d000"   | pattern = {"ISO8601", "UNIX_MS"} | String
            """)
    void findsTheUnitInANestedField(String one, String other, String attributes, String type) {
        String dump = lines(
                100,
                i -> "{\"userId\":1234567890,\"tags\":[{\"ts\":1}],\"head\":{\"a.b\":{\"ts\":"
                        + (i % 3 < 2 ? one : other).formatted(i) + "}}}");

        assertThat(Run.of(dump).report())
                .contains(
                        "\"head.a.b.ts\"", "@EventTime(path = \"head.b.ts\", " + attributes, "public " + type + " ts;");
    }

    @Test
    void asksForTheZoneOfLocalTimes() {
        assertThat(Run.of(json("yyyy-MM-dd HH:mm:ss", 1)).refusal(2)).contains("--zone");
        assertThat(Run.of(json("EEE MMM dd HH:mm:ss z yyyy", 1)).refusal(2)).contains("--zone");
        assertThat(Run.of(json("yyyy-MM-dd HH:mm:ss", 1), "--zone", "CST").refusal(2))
                .contains("TidemarkZoneAmbiguous");
    }

    @ParameterizedTest
    @CsvSource({"dd/MM/yyyy, DMY", "MM/dd/yyyy, mdy", "yy-MM-dd, YMD", "dd-MMM-yy, DMY"})
    void asksForTheOrderOfDayAndMonth(String date, String order) {
        String dump = json(date + " HH:mm", 1);

        assertThat(Run.of(dump, "--zone", "UTC").refusal(2)).contains("--order");
        assertThat(Run.of(dump, "--zone", "UTC", "--order", order).report())
                .contains("pattern = \"" + date + " HH:mm\"");
    }

    @Test
    void asksWhichOfTwoTimes() {
        String dump = lines(20, i -> "{\"@timestamp\":\"2024-03-05T10:15:30Z\",\"sent\":1709633730}");

        assertThat(Run.of(dump).refusal(2)).contains("\"@timestamp\" or \"sent\"", "--field");
        assertThat(Run.of(dump, "--field", "@timestamp").report()).contains("@EventTime(maxLag", "String timestamp;");
        assertThat(Run.of(dump, "--field", "nope").refusal(2)).contains("\"nope\"", "\"sent\"");
    }

    @Test
    void aGivenPatternGetsTheCompilersChecks() {
        assertThat(Run.of(json("yyyy-MM-dd HH:mm", 1), "--zone", "UTC", "--pattern", "YYYY-MM-dd HH:mm")
                        .refusal(2))
                .contains("Write pattern = \"yyyy-MM-dd HH:mm\"");
    }

    @Test
    void kafkasTimestampIsTheTimeOnlyIfThePayloadHasNone() {
        String prefix = "CreateTime:17096337%02d000\tPartition:%d\tOffset:7\tkey\t";
        String with =
                lines(100, i -> prefix.formatted(i, i % 2) + "{\"ts\":" + (1_709_630_000 + i - i % 2 * 900) + "}");
        String without = lines(100, i -> prefix.formatted(i, i % 2) + (i == 3 ? "null" : "{\"n\":1}"));

        assertThat(Run.of(with).report()).contains("@EventTime(unit = SECONDS, maxLag = \"0s\")", "By partition");
        assertThat(Run.of(with, "--field", "CreateTime").report()).contains("ofRecordTimestamp()");
        assertThat(Run.of(without).report()).contains("ofRecordTimestamp()").containsPattern("Invalid +0");
    }

    @Test
    void kafkasTimestampGivesTheYear() {
        String dump = "CreateTime:1709201730000\tFeb 29 10:15:30 a\nCreateTime:1709288130000\tMar  1 10:15:30 b\n";

        assertThat(Run.of(dump, "--zone", "UTC").report())
                .contains("inferYear = true")
                .containsPattern("Out of order +0%");
    }

    @Test
    void aLogKeepsItsMilliseconds() {
        String log = lines(20, i -> "2024-03-05 10:15:" + (10 + i / 2) + (i % 2 == 0 ? ",250" : ",245") + " INFO a");

        assertThat(Run.of(log, "--zone", "UTC").report()).contains("maxLag = \"5ms\")");
    }

    @Test
    void aRegexPicksTheTimeAndTheOriginOutOfALog() {
        String log = lines(200, i -> "host=h" + i + " at=" + (1_709_633_730 + i + (i == 50 ? 7200 : 0)) + " ok");

        assertThat(Run.of(log).refusal(2)).contains("--regex");
        assertThat(Run.of(log, "--regex", "at=(\\d+)").report()).contains("unit = SECONDS");
        assertThat(Run.of(log, "--regex", "host=(?<host>\\S+) at=(?<time>\\d+)", "--origin", "host")
                        .report())
                .containsPattern("\"h50\" +0 +0 +1 ");
    }
}
