package dev.tidemark.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.TextTimes;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PatternErrorsTest {

    static Stream<Arguments> mistakes() throws IOException {
        return Tables.rows("pattern-mistakes.tsv");
    }

    private static String declare(String name, String pattern) {
        return "public record " + name + "(@EventTime(pattern = \"" + pattern + "\", zone = \"UTC\") String time) {}";
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void theErrorOffersAPatternThatCompiles(String written, String corrected, String reason) {
        Compilation compilation = Sources.compile(declare("Wrong", written), declare("Right", corrected));

        assertThat(compilation.errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .startsWith("[TidemarkPatternLetter] pattern = \"" + written)
                .contains(reason)
                .endsWith("Write pattern = \"" + corrected + "\".");
    }

    @ParameterizedTest
    @CsvSource({"yyyy-MM-dd h:mm B, B, 8, 16", "yyyy-MM-dd h:mm B, B, 15, 16", "yyyy-MM-dd g, g, 8, 9"})
    void aLetterIsRefusedForAJavaThatLacksIt(String pattern, char letter, int release, int since) {
        String event =
                "public class A { @EventTime(pattern = \"" + pattern + "\", zone = \"UTC\") public String time; }";

        assertThat(Sources.compile(Sources.javac().withOptions("--release", release), event)
                        .errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .startsWith("[TidemarkPatternJavaRelease]")
                .contains("the letter " + letter + ", which needs Java " + since + ", but the job is for Java "
                        + release);
        assertThat(Sources.compile(Sources.javac().withOptions("--release", since), event)
                        .errors())
                .isEmpty();
    }

    /** Patterns a few slips away from good ones: each is refused with a tag, or reads what java.time writes with it. */
    @Test
    void aPatternThatCompilesYieldsAnInstant() throws Exception {
        List<String> patterns = slips();
        Compilation all =
                Sources.compile(Sources.javac().withOptions("-proc:only", "-Xmaxerrs", "100000"), declareAll(patterns));
        List<String> accepted = new ArrayList<>(patterns);
        for (Diagnostic<? extends JavaFileObject> error : all.errors()) {
            assertThat(Sources.message(error)).matches("\\[Tidemark(Pattern|Zone|NoEffect).*");
            accepted.set((int) error.getLineNumber() - 2, null);
        }
        accepted.removeIf(Objects::isNull);
        assertThat(accepted).hasSizeBetween(20, patterns.size() - 20);

        Random random = new Random(2);
        for (String pattern : accepted) {
            TextTimes times = TextTimes.of("UTC", "en", pattern);
            for (int i = 0; i < 200; i++) {
                ZonedDateTime time = Instant.ofEpochMilli(random.nextLong(946_684_800_000L, 3_155_760_000_000L))
                        .atZone(ZoneId.of("UTC"));
                String text =
                        DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(time);

                assertThat(Instant.ofEpochMilli(times.toMillis(text, ReadContext.UNKNOWN)))
                        .as("%s in %s", text, pattern)
                        .isBetween(time.truncatedTo(ChronoUnit.DAYS).toInstant(), time.toInstant());
            }
        }
    }

    private static List<String> slips() {
        List<String> good =
                List.of("yyyy-MM-dd HH:mm:ss.SSS", "yyyyMMddHHmmss", "EEE d MMM yyyy h:mm a", "dd.MM.yy[ HH:mm[:ss]]");
        String keys = "yYuMLmdDHhkKsSnaAEeZXzVwQG[]' -:.,0";
        Random random = new Random(1);
        return Stream.generate(() -> {
                    StringBuilder pattern = new StringBuilder(good.get(random.nextInt(good.size())));
                    for (int slips = random.nextInt(1, 3); slips > 0; slips--) {
                        int at = random.nextInt(pattern.length());
                        pattern.replace(
                                at,
                                at + random.nextInt(3),
                                String.valueOf(keys.charAt(random.nextInt(keys.length())))
                                        .repeat(random.nextInt(3)));
                    }
                    return pattern.toString();
                })
                .distinct()
                .limit(Integer.getInteger("patterns", 600))
                .toList();
    }

    private static String declareAll(List<String> patterns) {
        return IntStream.range(0, patterns.size())
                .mapToObj(i -> declare("P" + i, patterns.get(i)))
                .collect(joining("\n", "class All {\n", "}"));
    }
}
