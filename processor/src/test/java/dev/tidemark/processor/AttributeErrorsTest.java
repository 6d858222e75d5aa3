package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AttributeErrorsTest {
    static Stream<Arguments> cases() throws IOException {
        return Tables.rows("compile-errors.tsv");
    }

    @ParameterizedTest(name = "{0} with {1}")
    @MethodSource("cases")
    void oneErrorPointsAtTheValueAndSaysWhatToWrite(
            String type, String attributes, String atFault, String tag, String advice) throws IOException {
        Compilation compilation =
                Sources.compile("public class Event { @EventTime(" + attributes + ") public " + type + " time; }");

        assertThat(compilation.errors()).hasSize(1);
        Diagnostic<? extends JavaFileObject> error = compilation.errors().get(0);
        assertThat(Sources.message(error))
                .startsWith("[Tidemark" + tag + "] ")
                .contains(advice)
                .doesNotContain("\n");
        if (atFault.isEmpty()) {
            assertThat(Sources.fromCaret(error)).startsWith("time;");
        } else {
            String source = error.getSource().getCharContent(true).toString();
            assertThat(source.substring(0, (int) error.getStartPosition())).endsWith(atFault + " = ");
        }
        assertThat(compilation.diagnostics()).hasSize(1);
    }

    @Test
    void theCaretFindsARecordComponentsAttribute() throws IOException {
        Compilation compilation =
                Sources.compile("public record Event(String id, @EventTime(maxLag = \"10\") long time) {}");

        assertThat(compilation.errors()).hasSize(1);
        assertThat(Sources.fromCaret(compilation.errors().get(0))).startsWith("\"10\"");
    }

    @Test
    void aConstantThatNeverResolvesIsReported() {
        Compilation compilation =
                Sources.compile("public class Event { @EventTime(maxLag = Missing.LAG) public long time; }");

        assertThat(compilation.errors())
                .extracting(Sources::message)
                .anyMatch(message -> message.startsWith("[TidemarkUnresolved]"))
                .noneMatch(message -> message.contains("<error>"));
    }
}
