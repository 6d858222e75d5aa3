package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.tidemark.EventTime;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code of}, for classes in another package that were compiled with no Flink and no processor. */
class ForeignClassesTest {
    private static final String MODEL = """
            package model;

            import static java.util.concurrent.TimeUnit.SECONDS;

            import dev.tidemark.EventTime;

            public class Model {
                public static class Order {
                    @EventTime(unit = SECONDS, maxLag = "10s", idleness = "1m") private long at = 1;
                    public long getAt() { return at; }
                }
                public static class Rush extends Order {}
                public record Click(@EventTime(unit = SECONDS, maxLag = "3s") long at) {}
                @EventTime(path = "click.at") public record Visit(Click click) {}
                @EventTime(maxLag = "4s") public sealed interface Event {
                    record A(@EventTime(unit = SECONDS) long at) implements Event {}
                    @EventTime(path = "click.at") record B(Click click) implements Event {}
                }
                public static class Payment { long paid = 6; public long booked = 7; public long getPaid() { return paid; } }

                public static class Shy { @EventTime long at; }
                public static class Twice { @EventTime public long a; @EventTime public long b; }
                public static class BadLag { @EventTime(maxLag = "10") public long at; }
                public static class BadZone { @EventTime(zone = "Europe/Berln") public String at; }
                public static class Base { @EventTime public long at; }
                public static class Hiding extends Base { public long at; }
            }""";

    @TempDir
    static Path model;

    @TempDir
    Path folder;

    @BeforeAll
    static void compileTheModel() throws IOException {
        String source = Files.writeString(model.resolve("Model.java"), MODEL).toString();
        String annotation = Jars.of(EventTime.class).toString();

        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-Xlint:all",
                                "-Werror",
                                "-cp",
                                annotation,
                                "-d",
                                model.toString(),
                                source))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void theirOwnAnnotationOrAPathIsFollowed(Toolchain compiler) throws Exception {
        Object values = compiler.evaluate(folder, Toolchain.TIDEMARK, List.of(model), """
                java.util.List.of(
                    Model_OrderEventTime.timestampOf(new model.Model.Order()),
                    Model_RushEventTime.timestampOf(new model.Model.Rush()),
                    Model_ClickEventTime.timestampOf(new model.Model.Click(2)),
                    Model_VisitEventTime.timestampOf(new model.Model.Visit(new model.Model.Click(3))),
                    Model_EventEventTime.timestampOf(new model.Model.Event.A(4)),
                    Model_EventEventTime.timestampOf(new model.Model.Event.B(new model.Model.Click(5))),
                    Model_PaymentEventTime.timestampOf(new model.Model.Payment()),
                    Booked.timestampOf(new model.Model.Payment()),
                    Model_ClickEventTime.extractor().getMaxOutOfOrdernessInMillis(),
                    Model_EventEventTime.extractor().getMaxOutOfOrdernessInMillis(),
                    Model_RushEventTime.extractor().getMaxOutOfOrdernessInMillis())""", """
                @EventTime(of = model.Model.Order.class)
                @EventTime(of = model.Model.Rush.class, idleness = "")
                @EventTime(of = model.Model.Click.class)
                @EventTime(of = model.Model.Visit.class)
                @EventTime(of = model.Model.Event.class, maxLag = "9s")
                @EventTime(of = model.Model.Payment.class, path = "paid")
                @EventTime(of = model.Model.Payment.class, path = "booked", name = "Booked")
                class Job {}""");

        assertThat(values).isEqualTo(List.of(1000L, 1000L, 2000L, 3000L, 4000L, 5000L, 6L, 7L, 3000L, 9000L, 10_000L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maxLag = "0s"                | .withIdleness(Duration.ofMinutes(1));
            onLate = OnLate.FAIL         | .withMaxLag(Duration.ofSeconds(10)).withIdleness(Duration.ofMinutes(1)).withOnLate(OnLate.FAIL);
            watermarks = Watermarks.NONE | .withWatermarks(Watermarks.NONE);
            """)
    void theJobOverridesTheStreamsAttributes(String override, String calls) throws IOException {
        CharSequence source = compile("of = model.Model.Order.class, name = \"Time\", " + override)
                .generatedSourceFile("app.Time")
                .orElseThrow()
                .getCharContent(true);

        assertThat(source).containsIgnoringWhitespaces("reading(READER)" + calls);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Shy     |               | NoGetter     | Model.Shy.at is not public and has no getter. Add public long getAt(), or make the field public.
            Twice   |               | TwoTimes     | (In Model.Twice.b)
            BadLag  |               | DurationUnit | (In Model.BadLag.at)
            BadZone |               | ZoneUnknown  | (In Model.BadZone.at)
            BadZone | , path = "at" | ZoneUnknown  | (In Model.BadZone.at)
            Hiding  |               | HiddenField  | Model.Base.at is hidden by a field of the same name in Hiding
            """)
    void aFaultInTheModelIsReportedInTheJob(String type, String more, String tag, String text) throws IOException {
        Compilation compilation = compile("of = model.Model." + type + ".class" + (more == null ? "" : more));

        assertThat(compilation.errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .startsWith("[Tidemark" + tag + "] ")
                .contains(text);
        assertThat(Sources.fromCaret(compilation.errors().get(0))).endsWith(") class Job {}");
    }

    @Test
    void aClassThatAnotherJobAskedForInAnEarlierRunIsNotReplaced() throws Exception {
        String job = "@EventTime(of = model.Model.Click.class) class %s {}";
        List<Path> libraries = List.of(model, folder.resolve("classes"));
        assertThat(Toolchain.JAVAC.compile(folder, Toolchain.TIDEMARK, libraries, job.formatted("First")))
                .isEmpty();

        assertThat(Toolchain.JAVAC.compile(folder, Toolchain.TIDEMARK, libraries, job.formatted("Second")))
                .contains("[TidemarkNameClash]");
        assertThat(Toolchain.JAVAC.compile(
                        folder, Toolchain.TIDEMARK, libraries, "class First {}", job.formatted("Second")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Extractor", "LaggingExtractor", "MemberReader", "Duration", "Strategies", "Click", "E"})
    void anyNameWillDo(String name) {
        Compilation compilation = compile("of = model.Model.Order.class, path = \"at\", name = \"" + name + "\"");

        assertThat(compilation.diagnostics()).isEmpty();
        assertThat(compilation.generatedSourceFile("app." + name)).isPresent();
    }

    private static Compilation compile(String attributes) {
        List<File> path = new ArrayList<>(List.of(model.toFile()));
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .forEach(path::add);
        return Sources.compile(Sources.javac().withClasspath(path), "@EventTime(" + attributes + ") class Job {}");
    }
}
