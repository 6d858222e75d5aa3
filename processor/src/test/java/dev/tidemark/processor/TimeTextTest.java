package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.InvalidEventTimeException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case goes through the processor and the generated class, under the awkward locale and zone of the test JVM. */
class TimeTextTest {
    private static final Map<String, Compiled> BY_ATTRIBUTES = new HashMap<>();

    static Stream<Arguments> cases() throws IOException {
        return Tables.rows("time-text.tsv");
    }

    @ParameterizedTest(name = "{1} with {0}")
    @MethodSource("cases")
    void givesTheInstantOrSaysWhyNot(String attributes, String literal, String expected) throws Exception {
        Compiled compiled = BY_ATTRIBUTES.computeIfAbsent(
                attributes,
                key -> new Compiled(Sources.compile("public class Text { @EventTime(" + key
                        + ") static String of(String text) { return text; } }")));
        java.lang.reflect.Method timestampOf =
                compiled.loadClass("app.Text_OfEventTime").getMethod("timestampOf", String.class);
        String text = Pattern.compile("\\\\u(....)")
                .matcher(literal.substring(1, literal.length() - 1))
                .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)))
                .translateEscapes();

        if (expected.matches("-?\\d+")) {
            assertThat(timestampOf.invoke(null, text)).isEqualTo(Long.parseLong(expected));
        } else {
            assertThatThrownBy(() -> timestampOf.invoke(null, text))
                    .cause()
                    .isInstanceOf(InvalidEventTimeException.class)
                    .hasMessageContaining(expected);
        }
    }
}
