package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same declarations, through each compiler's own command line. */
class CompilersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void everyKindOfDeclarationWorks(Toolchain compiler) throws Exception {
        Object times = compiler.evaluate(
                folder,
                Toolchain.TIDEMARK,
                List.of(),
                """
                java.util.List.of(
                    ClickEventTime.timestampOf(new Click(1)),
                    Outer_InnerEventTime.timestampOf(new Outer.Inner(2)),
                    BeanEventTime.timestampOf(new Bean()),
                    TimedEventTime.timestampOf(() -> "4"),
                    Job_PairEventTime.timestampOf(org.apache.flink.api.java.tuple.Tuple2.of("", 5L)),
                    OwnEventTime.timestampOf(new Own(3000)))""",
                "public record Click(@EventTime(unit = SECONDS, maxLag = \"1s\") long time) {}",
                "public class Outer { public record Inner(@EventTime(unit = SECONDS) int time) {} }",
                """
                public class Bean {
                    @EventTime(pattern = "yyyy年MM月dd日 HH:mm:ss", zone = "UTC") private String event_time = "1970年01月01日 00:00:03";
                    public String getEventTime() { return event_time; }
                }""",
                "public interface Timed<T extends CharSequence> { @EventTime(unit = SECONDS) T time() throws java.io.IOException; }",
                "class Job { @EventTime(unit = SECONDS) static Long pair(org.apache.flink.api.java.tuple.Tuple2<String, Long> pair) { return pair.f1; } }",
                "public record Own(@EventTime long time) { @Override public long time() { return 2 * time; } }");

        assertThat(times).isEqualTo(List.of(1000L, 2000L, 3000L, 4000L, 5000L, 6000L));
    }

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void eachBadDeclarationGetsOneError(Toolchain compiler) throws Exception {
        String output = compiler.compile(
                folder,
                Toolchain.TIDEMARK,
                List.of(),
                "public record A(@EventTime(maxLag = \"10\") long time) {}",
                "public class B { @EventTime private long time; }");

        assertThat(output)
                .startsWith("Failed")
                .containsOnlyOnce("[TidemarkDurationUnit]")
                .containsOnlyOnce("[TidemarkNoGetter]")
                .containsAnyOf("A.java", "(In A.time)")
                .contains("B.java");
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVAC", "JAVAC_25"})
    void aChangedAnnotationReplacesTheClassFromAnEarlierBuild(Toolchain compiler) throws Exception {
        List<Path> earlierOutput = List.of(folder.resolve("classes"));
        for (TimeUnit unit : List.of(TimeUnit.SECONDS, TimeUnit.MINUTES)) {
            Object millis = compiler.evaluate(
                    folder,
                    Toolchain.TIDEMARK,
                    earlierOutput,
                    "AEventTime.timestampOf(new A(1))",
                    "public record A(@EventTime(unit = " + unit + ") long time) {}");

            assertThat(millis).isEqualTo(unit.toMillis(1));
        }
    }

    @Test
    void aHandWrittenClassOutsideThisRunIsNotReplaced() throws Exception {
        Toolchain.JAVAC.compile(folder, Toolchain.TIDEMARK, List.of(), "class AEventTime {}");

        assertThat(Toolchain.JAVAC.compile(
                        folder,
                        Toolchain.TIDEMARK,
                        List.of(folder.resolve("classes")),
                        "class A { @EventTime long time; }"))
                .contains("[TidemarkNameClash]");
    }

    @Test
    void aSupertypeInAnotherJarServesItsSubtypes(@TempDir Path library) throws Exception {
        Toolchain.JAVAC.compile(
                library,
                Toolchain.TIDEMARK,
                List.of(),
                "public abstract class Base { @EventTime(unit = SECONDS) private long ts = 7; public long getTs() { return ts; } }");
        Path jar = library.resolve("base.jar");
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        jar.toString(),
                        "-C",
                        library.resolve("classes").toString(),
                        ".");

        Object millis = Toolchain.JAVAC.evaluate(
                folder,
                Toolchain.TIDEMARK,
                List.of(jar),
                "Sub.STRATEGY.createTimestampAssigner(() -> null).extractTimestamp(new Sub(), 0)",
                "public class Sub extends Base { static final EventTimeStrategy<Sub> STRATEGY = BaseEventTime.strategy(); }");

        assertThat(millis).isEqualTo(7000L);
    }

    @Test
    void bothProcessorsAreDeclaredIsolatingForGradle() throws IOException {
        Path metaInf = Jars.of(EventTimeProcessor.class).resolve("META-INF");

        assertThat(Files.readAllLines(metaInf.resolve("gradle/incremental.annotation.processors")))
                .isEqualTo(Files.readAllLines(metaInf.resolve("services/" + Processor.class.getName())).stream()
                        .map(name -> name + ",isolating")
                        .toList());
    }
}
