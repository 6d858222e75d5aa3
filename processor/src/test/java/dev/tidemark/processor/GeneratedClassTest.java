package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedClassTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden");

    /** To accept a change, run with {@code -Dgolden.update=true} and read the diff. */
    @ParameterizedTest
    @CsvSource({
        "UserBehavior, UserBehaviorEventTime",
        "LogLine, LogLineEventTime",
        "Envelope, Envelope_HeaderEventTime",
        "Job, Job_ClicksEventTime",
        "Reading, ReadingEventTime",
        "Checkout, DeliveryTime"
    })
    void matchesItsGoldenFileAndCompilesCleanlyForJava8(String input, String generated) throws IOException {
        Compilation compilation = Sources.javac()
                .withOptions("--release", "8", "-Xlint:all,-path,-processing", "-Werror")
                .compile(JavaFileObjects.forSourceString(
                        "app." + input, Files.readString(GOLDEN.resolve(input + ".java"))));

        assertThat(compilation.diagnostics()).isEmpty();
        String source = compilation
                .generatedSourceFile("app." + generated)
                .orElseThrow()
                .getCharContent(true)
                .toString();
        Path golden = GOLDEN.resolve(generated + ".java");
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(golden, source);
        }
        assertThat(source).isEqualTo(Files.readString(golden));
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVAC_25", "ECJ"})
    void everyCompilerGeneratesTheSameForAPath(Toolchain compiler, @TempDir Path folder) throws Exception {
        List<String> bodies = new ArrayList<>();
        for (String input : List.of("Reading.java", "Checkout.java")) {
            bodies.add(Files.readString(GOLDEN.resolve(input)).replace("package app;", ""));
        }

        assertThat(compiler.compile(folder, Toolchain.TIDEMARK, List.of(), bodies.toArray(String[]::new)))
                .isEmpty();
        for (String generated : List.of("ReadingEventTime.java", "DeliveryTime.java")) {
            assertThat(folder.resolve("generated/app/" + generated)).hasSameTextualContentAs(GOLDEN.resolve(generated));
        }
    }

    @Test
    void aLagFromConfigurationNeedsNoneInTheAnnotation() throws Exception {
        assertThat(Compiled.evaluate(
                        "EEventTime.extractor(java.time.Duration.ofSeconds(3)).getMaxOutOfOrdernessInMillis()",
                        "public class E { @EventTime long time; }"))
                .isEqualTo(3000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"strategy()", "extractor()", "extractor(java.time.Duration.ofSeconds(3))"})
    void survivesJavaSerialization(String factory) throws Exception {
        String copy = "org.apache.flink.util.InstantiationUtil.clone(LineEventTime." + factory
                + ", Probe.class.getClassLoader())";

        Object millis = Compiled.evaluate(
                copy
                        + ".createTimestampAssigner(() -> null).extractTimestamp(new Line(\"05/Mar/2024:18:15:30 +0800\"), 0)",
                "public record Line(@EventTime(pattern = \"dd/MMM/yyyy:HH:mm:ss Z\", maxLag = \"1s\") String time) {}");

        assertThat(millis).isEqualTo(1_709_633_730_000L);
    }

    @ParameterizedTest
    @CsvSource({"0s, AscendingTimestampExtractor", "1s, BoundedOutOfOrdernessTimestampExtractor"})
    void theExtractorIsFlinksOwnClass(String lag, String flinkClass) throws Exception {
        Object extractor = Compiled.evaluate(
                "EEventTime.extractor()", "public class E { @EventTime(maxLag = \"" + lag + "\") long time; }");

        assertThat(extractor)
                .isInstanceOf(Class.forName("org.apache.flink.streaming.api.functions.timestamps." + flinkClass));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "watermarks = Watermarks.PUNCTUATED",
                "watermarks = Watermarks.NONE",
                "idleness = \"1m\"",
                "advanceWhenQuiet = \"1m\"",
                "onInvalid = OnInvalid.USE_RECORD_TIMESTAMP"
            })
    void thereIsNoExtractorWhereItCouldNotKeepItsWord(String attribute) throws Exception {
        Class<?> generated = new Compiled(
                        Sources.compile("public class A { @EventTime(" + attribute + ") long time; }"))
                .loadClass("app.AEventTime");

        assertThat(generated.getDeclaredMethods())
                .extracting(java.lang.reflect.Method::getName)
                .containsExactlyInAnyOrder("strategy", "strategy", "timestampOf");
    }

    @Test
    void theGeneratingProcessorIsListedBeforeTheClaimingOne() throws IOException {
        Path services = Jars.of(EventTimeProcessor.class).resolve("META-INF/services/" + Processor.class.getName());

        assertThat(Files.readAllLines(services))
                .containsExactly(EventTimeProcessor.class.getName(), QuietLintProcessor.class.getName());
    }
}
