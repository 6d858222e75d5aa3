package dev.tidemark.example.accesslog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.Watermarks;
import dev.tidemark.example.testing.Flink;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessLogJobTest {
    private static final String HEADER = "minute\trequests\terrors\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream notes = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private void run(int parallelism, Path log) throws Exception {
        // With a watermark after each line, what is late does not depend on this machine's speed.
        AccessLogJob.print(
                AccessLogJob.totals(
                        Flink.env(parallelism), log, RequestEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(notes, true, UTF_8));
    }

    private static String line(String time, int status) {
        return "host - - [05/Mar/2024:" + time + " +0000] \"GET / HTTP/1.1\" " + status + " 12\n";
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aRealLogGivesTheKnownTableWithNoLineLate(int parallelism) throws Exception {
        run(parallelism, Flink.data("access.log"));

        assertThat(out.toString(UTF_8))
                .isEqualToNormalizingNewlines(Files.readString(Flink.data("access-per-minute.tsv")));
        assertThat(notes.toString(UTF_8)).isEmpty();
    }

    @Test
    void readsLogsAsPeopleHaveThem() throws Exception {
        String log = (char) 0xFEFF + line("10:00:01", 200).replace("\n", "\r\n") + "\r\n" + """
                ::1 - Ann Lee [05/Mar/2024:18:00:02 +0800] "GET /a\\" 200 1 \\\\" 404 - "http://a.example/[x]" "Agent \\"7\\""
                [::1] - - [05/Mar/2024:10:01:00 +0000] "-" 408 0""";

        run(2, Files.writeString(folder.resolve("_my log%20.txt"), log));

        assertThat(out.toString(UTF_8))
                .isEqualToNormalizingNewlines(HEADER + "2024-03-05T10:00:00Z\t2\t1\n2024-03-05T10:01:00Z\t1\t1\n");
        assertThat(notes.toString(UTF_8)).isEmpty();
    }

    @Test
    void unreadableLinesAreCountedAndReported() throws Exception {
        run(
                1,
                Files.writeString(
                        folder.resolve("log"),
                        line("10:00:01", 200) + "garbage\n" + line("25:00:00", 200) + "x".repeat(1_000_000)));

        assertThat(out.toString(UTF_8)).isEqualToNormalizingNewlines(HEADER + "2024-03-05T10:00:00Z\t1\t0\n");
        assertThat(notes.toString(UTF_8)).startsWith("Lines that could not be read: 3. For example: ");
    }

    @Test
    void aLineFarOutOfOrderStillCounts() throws Exception {
        run(
                1,
                Files.writeString(
                        folder.resolve("log"), line("10:00:01", 200) + line("10:09:00", 200) + line("10:00:02", 500)));

        assertThat(out.toString(UTF_8)).contains("2024-03-05T10:00:00Z\t2\t1");
        assertThat(notes.toString(UTF_8)).contains("added to it afterwards: 1.");
    }

    @Test
    void aFileWithNoRequestIsAnError() {
        assertThatThrownBy(() -> run(2, Files.createFile(folder.resolve("empty"))))
                .hasMessage("it is empty.");
        assertThatThrownBy(() -> run(2, Files.writeString(folder.resolve("junk"), "junk")))
                .hasMessageContaining("line 1 is not in the Common or Combined Log Format");
        assertThat(out.size()).isZero();
    }
}
