package dev.tidemark.cli;

import static dev.tidemark.cli.Run.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files in the shapes that people have. Each holds 40 records, of which every fifth is 3 s behind the one before it. */
class DumpsTest {
    private static final int RECORDS = 40;
    private static final long START = 1_709_632_800_000L;

    private static long millis(int i) {
        return START + 2000L * i - (i % 5 == 4 ? 5000 : 0);
    }

    private static String iso(int i) {
        return Instant.ofEpochMilli(millis(i)).toString();
    }

    private static String local(int i) {
        return iso(i).replace('T', ' ').replace("Z", "");
    }

    private static String object(int i) {
        return "{\"n\": " + i + ", \"seen\": \"" + iso(i) + "\"}";
    }

    private static String quoted(String json) {
        return '"' + json.replace("\"", "\\\"") + '"';
    }

    private static String each(IntFunction<String> record) {
        return lines(RECORDS, record);
    }

    private static String array(IntFunction<String> record) {
        return IntStream.range(0, RECORDS).mapToObj(record).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Kafka's own timestamps are in order, so they would need no lag. */
    private static String stored(int i) {
        return "CreateTime:" + (START + 2000L * i + 9000) + "\tPartition:0\t";
    }

    static Stream<Arguments> shapes() {
        return Stream.of(
                arguments(
                        "date and time",
                        each(i -> local(i).replace(' ', ';') + ";7").replaceFirst("", "Day;Clock;n\n"),
                        "date + \" \" + time"),
                arguments(
                        "kcat",
                        each(i ->
                                "{\"topic\": \"t\", \"partition\": 3, \"offset\": %d, \"ts\": %d, \"key\": null, \"payload\": %s}"
                                        .formatted(i, START + 2000L * i, quoted(object(i)))),
                        "in \"seen\""),
                arguments(
                        "a key and CSV", each(i -> stored(i) + "user\t" + millis(i) + ",view"), "unit = MILLISECONDS"),
                arguments("a key and JSON", each(i -> "user" + i + "\t" + object(i)), "in \"seen\""),
                arguments(
                        "a notice and tombstones",
                        "Option --property is deprecated and will be removed in a future version. Use --formatter-property instead.\n"
                                + each(i -> (i % 10 == 0 ? stored(i) + "key\tnull\n" : "") + stored(i) + "key\t"
                                        + object(i)),
                        "Skipped: 1 notice of Kafka's console consumer; 4 tombstones."),
                arguments(
                        "numbers and text",
                        each(i -> "{\"at\": " + (i % 4 == 0 ? quoted(iso(i)) : millis(i)) + "}"),
                        "UNIX_MS"),
                arguments("an array", array(DumpsTest::object), "in \"seen\""),
                arguments("a pretty array", array(DumpsTest::object).replaceAll("[\\[{,]", "$0\r\n  "), "in \"seen\""),
                arguments("pretty objects", each(DumpsTest::object).replaceAll("[{,]", "$0\n  "), "in \"seen\""),
                arguments(
                        "a wrapped array",
                        "{\"tags\": [1, 2], \"hits\": {\"all\": " + array(DumpsTest::object) + "}, \"took\": 3}",
                        "in \"seen\""),
                arguments(
                        "lines with arrays",
                        each(i -> "{\"at\": " + millis(i) + ", \"items\": [{}, {}]}"),
                        "in \"at\""),
                arguments(
                        "nested fields", each(i -> "{\"a b\": {\"c.d\": " + millis(i) / 1000 + "}}"), "unit = SECONDS"),
                arguments("JSON in a field", each(i -> "{\"log\": " + quoted(object(i)) + "}"), "in \"log.seen\""),
                arguments(
                        "stack traces",
                        each(
                                i -> local(i)
                                        + ",000 WARN failed\njava.io.IOException: since 2024-01-01 00:00:00\n\tat a.B.c(B.java:1)"),
                        "Skipped: 80 lines without a time"),
                arguments(
                        "a time within the line",
                        each(i -> "level=warn at=\"" + iso(i) + "\" took=3s"),
                        "public String time;"),
                arguments(
                        "a colon before the hour, and no brackets",
                        each(i -> "192.0.2.1 - - " + local(i).replace("2024-03-05 ", "05/Mar/2024:") + " +0000 GET /"),
                        "dd/MMM/yyyy:HH:mm:ss Z"),
                arguments(
                        "colour codes",
                        each(i -> "\033[2m" + local(i) + "\033[0;39m \033[32m INFO\033[m started"),
                        "in \"start\""),
                arguments(
                        "columns that are aligned with spaces",
                        "n   seen        who\n" + each(i -> "%-3d %d  \"a b\"".formatted(i, millis(i) / 1000)),
                        "in \"seen\""),
                arguments(
                        "and no header",
                        each(i -> "  " + millis(i) / 1000 + ".000 " + " ".repeat(i % 3) + i + " GET"),
                        "unit = SECONDS"),
                arguments(
                        "row numbers without a name",
                        "\"date\",\"temp\"\n" + each(i -> "\"" + (i + 1) + "\",\"" + local(i) + "\",21.5"),
                        "in \"date\""),
                arguments(
                        "and an empty last column",
                        "\"date\",\"temp\",\"note\"\n" + each(i -> "\"" + (i + 1) + "\",\"" + local(i) + "\",21.5,"),
                        "in \"date\""),
                arguments(
                        "ticks with a space in their digits",
                        each(i -> local(i).replaceAll("[-:]", "") + "250,1.08046,1.08137,0"),
                        "pattern = \"yyyyMMdd HHmmssSSS\""),
                arguments(
                        "ISO's basic format", "at;n\n" + each(i -> iso(i).replaceAll("[-:]", "") + ";1"), "in \"at\""),
                arguments(
                        "one name for a date and a time",
                        "Date,Open,Close\n" + each(i -> local(i).replace(' ', ',') + ",100.00,101.00"),
                        "in \"Date+2\""),
                arguments(
                        "and that with a month's name and an empty last column",
                        "Date,Open,Note\n" + each(i -> local(i).replace("2024-03-05 ", "05 Mar 2024,") + ",100.00,"),
                        "in \"Date+2\""),
                arguments(
                        "and that after an id",
                        "id,stamp,sum\n" + each(i -> (i + 1) + "," + local(i).replace(' ', ',') + ",2"),
                        "in \"stamp+3\""),
                arguments(
                        "a time that is nested deep",
                        each(i -> "{\"a\": ".repeat(60) + millis(i) + "}".repeat(60)),
                        "unit = MILLISECONDS"),
                arguments("a header in a comment", "# n,seen\n" + each(i -> i + "," + iso(i)), "in \"seen\""),
                arguments(
                        "or in one of several, after a keyword",
                        "#separator \\x09\n#set_separator\t,\n#fields\tts\tuid\tproto\n#types\ttime\tstring\tenum\n"
                                + each(i -> millis(i) / 1000 + ".250000\tC" + i + "\ttcp"),
                        "in \"ts\""),
                arguments(
                        "comments",
                        "#fields\twhen\twho\n" + each(i -> millis(i) / 1000 + ".500\tC" + i)
                                + "#close\t2024-03-05-11-00-00",
                        "Skipped: 2 comments."),
                arguments("a comment with slashes", "// Exported\n" + each(DumpsTest::object), "Skipped: 1 comment."),
                arguments("a comment before an array", "# Exported\n" + array(DumpsTest::object), "in \"seen\""),
                arguments(
                        "comments in an array", "// Exported\n" + array(i -> "\n// Next\n" + object(i)), "in \"seen\""),
                arguments(
                        "numbers after hash signs",
                        "order,placed\n" + each(i -> "#" + i + "," + iso(i)),
                        "in \"placed\""),
                arguments(
                        "a trailing comma", "n,placed,sum\n" + each(i -> i + "," + iso(i) + ",2.5,"), "in \"placed\""),
                arguments(
                        "a title with times",
                        "Statement\nFrom [2024-03-01 00:00:00] to [2024-03-31 23:59:59]\nMade [2024-04-01 09:00:00]\n"
                                + "A note\n".repeat(20) + "\nbooked   ,kind ,sum\n" + each(i -> local(i) + " ,sale ,2"),
                        "in \"booked\""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("shapes")
    void itFindsTheRecordsAndTheirLag(String shape, String dump, String says, @TempDir Path folder) throws IOException {
        String output = Run.of(dump, "--zone", "UTC").report();

        assertThat(output)
                .as(shape)
                .contains("maxLag = \"5s\")", says)
                .containsPattern("Records +40\\R +Invalid +0\\R");
        Pasted.assertCompiles(output, folder);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("shapes")
    void andTheSameForSql(String shape, String dump) {
        String output = Run.of(dump, "--zone", "UTC", "--sql").report();

        assertThat(output).as(shape).contains(", INTERVAL '5.001' SECOND)").doesNotContain("@EventTime");
        Pasted.assertPlans(output);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1709632800             | 1709632800
            1709632800.0           | 1709632800.0
            1709632800000000       | 1709632800000000
            1709632800             | 1709632800000
            "05.03.2024 11:00:00"  | "2024-03-05T10:00:00Z"
            """)
    void theSqlReadsTheTimesThatTheDumpHas(String one, String other) throws Exception {
        String output = Run.of(
                        each(i -> "{\"v\": " + (i % 2 == 0 ? one : other) + "}"),
                        "--sql",
                        "--zone=Europe/Paris",
                        "--order=DMY")
                .report();
        Matcher column = Pattern.compile("`v` (\\w+),\\Revent_time AS (.*),").matcher(output);
        assertThat(column.find()).as(output).isTrue();
        String values = Stream.of(one, other)
                .map(value -> "(CAST(" + value.replace('"', '\'') + " AS " + column.group(1) + "))")
                .collect(Collectors.joining(", "));

        assertThat(Pasted.tables()
                        .executeSql("SELECT " + column.group(2) + " FROM (VALUES " + values + ") AS t(v)")
                        .collect())
                .toIterable()
                .map(row -> row.getField(0))
                .containsExactly(Instant.ofEpochMilli(START), Instant.ofEpochMilli(START));
    }

    @Test
    void anExportWithTheNewestFirstGetsItsDeclarationButNoLag(@TempDir Path folder) throws IOException {
        String dump = "n,made\n" + each(i -> i + "," + Instant.ofEpochMilli(START - 60_000L * i));
        String output = Run.of(dump).report();

        assertThat(output).contains("newest first").doesNotContain("maxLag = ", "Out of order");
        Pasted.assertCompiles(output, folder);
        Pasted.assertPlans(Run.of(dump, "--sql").report());
    }

    @Test
    void aRunOfWrongTimesIsExposedByKafkasTimestamps() {
        String dump = lines(
                1000,
                i -> "CreateTime:" + (START + 100L * i) + "\t{\"at\": "
                        + (START + 100L * i + (i / 100 == 3 ? 28_800_000 : 0)) + "}");

        assertThat(Run.of(dump).report())
                .contains("maxLag = \"0s\")")
                .containsPattern("Outliers +100\\R")
                .doesNotContain("partition");
    }

    @Test
    void alsoWhereSuchRunsAreLongAndAreMostOfTheRecords() {
        String dump = lines(
                20_000,
                i -> "CreateTime:" + (START + 100L * i) + "\t{\"at\": "
                        + (START + 100L * i + (i % 5000 < 2000 ? 0 : 28_800_000)) + "}");

        assertThat(Run.of(dump).report()).contains("maxLag = \"0s\")").containsPattern("Outliers +12,000\\R");
    }

    @ParameterizedTest
    @CsvSource({"Datum, ''", "Datum, --field=Datum", "Datum, --field=Datum --unit=DAYS", "x, ''"})
    void aSpreadsheetsDaysGetTheirRecipeAtOnce(String name, String options) {
        String dump = "n," + name + "\n" + each(i -> i + ",45356.4" + (1000 + i));

        assertThat(Run.of(dump, options.isEmpty() ? new String[0] : options.split(" ", -1))
                        .refusal(1))
                .contains("spreadsheet's days", "\"Numbers that do not count from 1970\" in docs/text.md");
    }

    @ParameterizedTest
    @CsvSource({"5100, 1, 'over 5,000 columns'", "1100, 2, 'only the first 1,000'"})
    void aTableThatIsTooWideIsToldItsLimit(int columns, int status, String limit) {
        String header = IntStream.range(0, columns).mapToObj(i -> "c" + i + ",").collect(Collectors.joining());
        String dump = header + "ts\n" + lines(10, i -> "1,".repeat(columns) + iso(i));

        assertThat(Run.of(dump, "--field", "ts").refusal(status)).contains(limit);
    }

    @Test
    void aTimeAtTheEndOfTooLongAPathIsToldTheLimit() {
        String dump = each(i -> ("{\"" + "n".repeat(900) + "\": ").repeat(2) + millis(i) + "}}");

        assertThat(Run.of(dump).refusal(1)).contains("over 1,000 characters");
    }

    @Test
    void aPartOfACellIsNotTakenForTheTime() {
        assertThat(Run.of(each(i -> millis(i) + " or so,1.08")).refusal(2)).contains("No time was found", "--regex");
    }

    static Stream<Arguments> questions() {
        return Stream.of(
                arguments(
                        each(i -> "{\"made\": " + quoted(iso(i)) + ", \"changed\": "
                                + (i % 8 == 0 ? quoted(iso(i + 9)) : null) + "}"),
                        "\"made\" or \"changed\""),
                arguments(
                        each(i -> "{\"log\": " + quoted(object(i)) + ", \"time\": " + quoted(iso(i + 1)) + "}"),
                        "\"time\" or \"log.seen\""),
                arguments(each(i -> "sent=" + iso(i) + " got=" + iso(i + 1)), "\"first\" or \"second\""),
                arguments(
                        each(i -> local(i).replaceAll("[-:]", "").replace(' ', ',') + ",1.08"),
                        "\"2\" may be their times"),
                arguments("day,from,to\n" + each(i -> local(i).replace(' ', ',') + ",23:00"), "\"from\" or \"to\""));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("questions")
    void whereTwoFieldsCouldHoldTheTimeItAsks(String dump, String choice) {
        assertThat(Run.of(dump, "--zone", "UTC").refusal(2)).contains(choice, "--field");
    }

    @Test
    void aTitleMayBeLongerThanItsTable() {
        String dump =
                "Made [2024-04-01 09:00:00]\n" + "A note\n".repeat(15) + "booked,sum\n" + lines(10, i -> iso(i) + ",2");

        assertThat(Run.of(dump).report())
                .contains("in \"booked\"", "maxLag = \"5s\")")
                .containsPattern("Records +10\\R");
    }

    @Test
    void aDateAndATimeCanBeNamedTogether() {
        String dump = "day,from,to\n" + each(i -> local(i).replace(' ', ',') + ",23:00");

        assertThat(Run.of(dump, "--zone", "UTC", "--field", "day+from").report())
                .contains("maxLag = \"5s\")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"seen":                         | "2024-03-05T10:00:00Z"}
            {"seen": "2024-03-05T10:00:00Z"} {} | {} /*
            """)
    void aBrokenLineTakesNothingFromTheNext(String one, String next) {
        String dump = each(i -> i == 20 ? one : i == 21 ? next : object(i));

        assertThat(Run.of(dump).report()).containsPattern("Records +40\\R +Invalid +2\\R");
    }

    @Test
    void anArrayThatWasCutShortLosesOnlyItsLastRecord() {
        String whole = array(DumpsTest::object);

        assertThat(Run.of(whole.substring(0, whole.length() - 9)).report())
                .containsPattern("Records +40\\R +Invalid +1\\R");
    }

    @Test
    void anArrayThatIsBrokenOrOneOfTwoIsRefused() {
        String array = array(DumpsTest::object);

        assertThat(Run.of(array.replace("\"n\": 20", "\nn: 20")).refusal(1))
                .contains("On line 2, the text is not JSON");
        assertThat(Run.of("{\"old\": " + array + ", \"new\": " + array + "}").refusal(1))
                .contains("\"/old\" or \"/new\"", "jq");
    }

    @Test
    void aWrappedArrayThatIsLongerThanAnyRecordMayBeIsStreamed() {
        String dump = IntStream.range(0, 150_000)
                .mapToObj(DumpsTest::object)
                .collect(Collectors.joining(",", "{\"all\": [", "]}"));

        assertThat(Run.of(dump).report()).containsPattern("Records +150,000\\R +Invalid +0\\R");
    }

    @Test
    void smallNumbersWithoutAHeaderGetAQuestionWhoseAnswerWorks() {
        String dump = each(i -> "u" + i % 3 + ", ./item?id=7, " + 1000 * (i + 1));

        assertThat(Run.of(dump).refusal(2))
                .contains("among \"1\", \"2\", \"3\"", "--field", "--unit")
                .doesNotContain("header");
        assertThat(Run.of(dump, "--field", "3", "--unit", "MILLISECONDS").report())
                .containsPattern("Records +40\\R +Invalid +0\\R");
    }

    @Test
    void timesWithinArraysGetAWayToFlattenThemAndNoOption() {
        String dump = each(i -> "{\"logs\": [{\"records\": [" + object(i) + "]}]}");

        assertThat(Run.of(dump).refusal(1)).contains("array \"logs\"", "jq").doesNotContain("--");
        assertThat(Run.of(dump.replace("{\"logs", "{\"host\": \"a\", \"logs")).refusal(2))
                .contains("among \"host\".", "array \"logs\"");
    }

    @Test
    void timesOfZeroAtTheStartGetARemark() {
        String dump = each(i -> "{\"at\": " + (i < 20 ? 0 : millis(i)) + "}");

        assertThat(Run.of(dump).report())
                .contains("0 or in 1970, as from a field or a clock that was not set: 20 of 40");
    }
}
