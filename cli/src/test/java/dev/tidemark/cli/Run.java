package dev.tidemark.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One run of the command, in this JVM. */
record Run(int status, String out, String err) {
    static Run of(InputStream in, String... options) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(in, new PrintWriter(out, true), new PrintWriter(err, true), options);
        return new Run(status, out.toString(), err.toString());
    }

    static Run of(String input, String... options) {
        return of(new ByteArrayInputStream(input.getBytes(UTF_8)), options);
    }

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    String report() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    String refusal(int expectedStatus) {
        assertThat(err).hasLineCount(1);
        assertThat(out).isEmpty();
        assertThat(status).as(err).isEqualTo(expectedStatus);
        return err;
    }
}
