package dev.tidemark.cli;

import static dev.tidemark.cli.Run.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them, and files that are no good. */
class InputTest {
    private static final String MARK = Character.toString(0xFEFF);
    private static final String CSV = "note,ts,value\n" + lines(50, i -> "a b," + (1_709_633_730 + i - i % 7) + ",3");
    private static final String JSON = lines(50, i -> "{\"ts\":" + (1_709_633_730 + i) + "}");

    @TempDir
    Path folder;

    static Stream<String> csvAsSaved() {
        return Stream.of(
                CSV.replace(',', ';').replace(";3", ";3,5"),
                CSV.replace(',', '\t'),
                CSV.replace(",", " | "),
                MARK + CSV.replace("\n", "\r\n"),
                CSV.replace('\n', '\r').strip(),
                CSV.replace("\n", "\n\n,,\n"),
                "Export of 2024-03-05 10:15\n\n" + CSV,
                "Report,,\nMade on 05/03/2024,,\n,,\n" + CSV,
                "sep=;\n" + CSV.replace(',', ';'),
                CSV.replaceAll("[^,\n]+", "\"$0\""),
                CSV.replace("a b", "\"a,\n\"\"b\"\"\""),
                CSV.replace("a b", "5\" disk"),
                CSV.replace("\n", ",\n"),
                CSV + MARK + "note,ts,value\n");
    }

    @ParameterizedTest
    @MethodSource
    void csvAsSaved(String saved) {
        assertThat(Run.of(saved).report()).isEqualTo(Run.of(CSV).report()).containsPattern("Records +50\\R");
    }

    @Test
    void withoutAHeaderColumnsAreNumbered() {
        assertThat(Run.of(CSV.substring(CSV.indexOf('\n') + 1)).report())
                .contains("in \"2\"")
                .containsPattern("Records +50\\R");
    }

    @Test
    void aFileAGzipAndStandardInputGiveTheSame() throws IOException {
        Path gzip = folder.resolve("dump.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
            out.write((MARK + JSON.replace("\n", "\r\n \n")).getBytes(UTF_8));
        }

        assertThat(Run.of("", gzip.toString()).report())
                .isEqualTo(Run.of(
                                "",
                                Files.writeString(folder.resolve("dump"), JSON).toString())
                        .report())
                .isEqualTo(Run.of(JSON, "-").report());

        Files.write(gzip, Arrays.copyOf(Files.readAllBytes(gzip), 60));
        assertThat(Run.of("", gzip.toString()).refusal(1)).contains("Cannot read", "Unexpected end");
    }

    @Test
    void badLinesAreCountedAndShownByNumber() {
        String bad = "\r\n{\"ts\":17096\r\n{}\r\n{\"a\":" + "[".repeat(100_000)
                + "\r\n{\"ts\":\"\\u001b[2J\"}\r\n{} {}\r\n7\r\n";

        assertThat(Run.of(JSON + bad + JSON).report())
                .containsPattern("Invalid +6\\R")
                .containsSubsequence(
                        "Line 52", "not JSON", "Line 53", "no value", "Line 54", "100 deep", "Line 55", "\\u001b")
                .contains("Invalid besides these: 1.")
                .doesNotContain("\u001b");
    }

    @Test
    void aRowOfEndlessCellsIsABadLine() {
        assertThat(Run.of(CSV + "a,".repeat(2_000_000)).report()).contains("Line 52 is invalid", "over 5,000 cells");
    }

    @Test
    void anOpenQuoteCostsOneRow() {
        assertThat(Run.of(CSV.replaceFirst("a b", "\"a b")).report())
                .containsPattern("Records +50\\R +Invalid +1\\R")
                .contains("Line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n\n", "{\"a\n{\"b\n", "ts,value\n"})
    void aFileWithNoRecordsFails(String input) {
        assertThat(Run.of(input).refusal(1)).doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "windows-1252", "GBK"})
    void textInAnotherCharsetNeedsTheOption(String charset) {
        byte[] bytes = CSV.replace("a b", "é").getBytes(Charset.forName(charset));

        assertThat(Run.of(new ByteArrayInputStream(bytes)).refusal(1)).contains("not UTF-8", "--charset");
        assertThat(Run.of(new ByteArrayInputStream(bytes), "--charset", charset).report())
                .isEqualTo(Run.of(CSV).report());
    }

    @Test
    void avroAndParquetAreNamed() {
        assertThat(Run.of("Obj\1avro.schema").refusal(1)).contains("Avro", "tojson");
        assertThat(Run.of("PAR1\25").refusal(1)).contains("Parquet", "parquet cat");
    }

    @Test
    void whatOnlyLooksLikeANamedGroupIsNone() {
        assertThat(Run.of(lines(50, i -> "<ts>" + (1_709_633_730 + i)), "--regex", "\\(?<ts>(\\d+)")
                        .report())
                .contains("unit = SECONDS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[{\"a\": \""})
    void anEndlessRecordIsRefused(String start) {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] bytes, int from, int length) {
                Arrays.fill(bytes, from, from + length, (byte) 'x');
                return length;
            }
        };

        assertThat(Run.of(new SequenceInputStream(new ByteArrayInputStream(start.getBytes(UTF_8)), endless))
                        .refusal(1))
                .contains("line 1 has over 4 million characters");
    }

    @Test
    void aMissingFileAndABadOptionGetOneLine() {
        assertThat(Run.of("", folder.resolve("absent").toString()).refusal(1)).contains("no such file");
        assertThat(Run.of("", folder.toString()).refusal(1)).contains("Cannot read");
        assertThat(Run.of(JSON, "--regex", "(").refusal(2)).contains("--regex");
        assertThat(Run.of(JSON, "--max-lag", "10").refusal(2)).contains("needs a unit");
        assertThat(Run.of(JSON, "--html", folder.resolve("dump.json").toString())
                        .refusal(2))
                .contains(".html");
        assertThat(Run.of(lines(5000, i -> "{\"k\":" + i + ",\"ts\":1709633730}"), "--partition", "k")
                        .refusal(2))
                .contains("--origin");
    }

    @Test
    void disorderAfterTheFirstRowsStillDecidesTheLag() {
        String dump = lines(80_000, i -> "{\"ts\":" + (1_709_633_730_000L + i - (i > 60_000 ? i % 2 * 4000 : 0)) + "}");

        assertThat(Run.of(dump, "--html", folder.resolve("lag.html").toString()).report())
                .contains("maxLag = \"5s\")", "add --max-lag 5s")
                .containsPattern("Records +80,000");
        assertThat(folder.resolve("lag.html")).content(UTF_8).contains("<dd>80,000</dd>");
    }

    @Test
    void progressShowsOnceASecondAndIsCleared() {
        StringWriter terminal = new StringWriter();
        AtomicLong nanos = new AtomicLong();
        try (Progress progress = new Progress(new PrintWriter(terminal), () -> nanos.addAndGet(400_000_000))) {
            for (int line = 1; line <= 4; line++) {
                progress.accept(line * 1000L);
            }
        }

        assertThat(terminal).hasToString("\rRead 3,000 lines\r" + " ".repeat(16) + "\r");
    }
}
