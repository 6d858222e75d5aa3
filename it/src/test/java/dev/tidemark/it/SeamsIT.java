package dev.tidemark.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.Release;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Tidemark's other jars need of the runtime, and what they say beside one of another version. */
@Tag("once")
class SeamsIT {
    private static final String PROGRAM = """
            import dev.tidemark.*;
            import dev.tidemark.kafka.*;
            import dev.tidemark.replay.*;

            public class Program {
                public static void main(String[] args) {
                    EventTimeStrategy<Long> strategy = EventTimeStrategy.of(Long::longValue);
                    call(() -> LagReport.of(strategy, java.util.List.of(1L)));
                    call(() -> EventTimeTester.of(strategy, java.time.Instant.EPOCH));
                    call(() -> QuietKafkaSource.of(null));
                }

                static void call(Runnable call) {
                    try {
                        call.run();
                    } catch (IllegalStateException e) {
                        System.out.println(e.getMessage());
                    }
                }
            }""";

    @TempDir
    Path folder;

    /** Whatever needs more goes through {@code StrategyAccess}, or through the module {@code check}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kafka  | kafka..        | Version StrategyAccess SilenceMonitor
            replay | replay         | Version
            replay | replay.tester  | StrategyAccess SetAsideReasons OutlierListener MachineClock Millis
            replay | replay.report  | StrategyAccess Millis Origins ReadObserver DurationText Printable
            sql    | sql.guard      | StrategyAccess MachineClock Vocabulary Printable
            sql    | sql.table      | Printable
            sql    | sql.function   | ReadContext Parts UnreadableTimeException
            cli    | cli..          | StrategyAccess ReadContext UnreadableTimeException Printable
            """)
    void aPackageUsesOnlyTheseInternalsOfTheRuntime(String module, String name, String allowed) {
        noClasses()
                .that()
                .resideInAPackage("dev.tidemark." + name)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.tidemark\\.internal\\.(?!check\\.|\\w+\\.(%s)(\\$|$)).*"
                        .formatted(allowed.replace(' ', '|')))
                .check(new ClassFileImporter().importPath(Path.of("..", module, "target", "classes")));
    }

    @Test
    void theChecksAreInEachJarThatNeedsThemAndNotInTheRuntime() {
        assertThat(List.of("runtime", "processor", "sql", "cli"))
                .filteredOn(module -> {
                    try (ZipFile jar = new ZipFile(Javac.jar(module))) {
                        return jar.stream().anyMatch(entry -> entry.getName().endsWith("/internal/check/Checks.class"));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .containsExactly("processor", "sql", "cli");
    }

    @Test
    void besideTheLastReleasesRuntimeEachJarNamesTheCause() throws Exception {
        Path released = Release.sources("runtime/src/main", folder);
        Path template = Release.sources("runtime/src/template", folder)
                .resolve("java/dev/tidemark/internal/generated/Version.java");
        Files.writeString(
                released.resolve("Version.java"), Files.readString(template).replace("${project.version}", "0.4.0"));

        assertEachJarSays("0.4.0", Javac.compile(Javac.THIS_JDK, released, Javac.libraries(), folder, "-proc:none"));
    }

    @Test
    void andBesideALaterOne() throws Exception {
        Path version = compile("Version", """
                package dev.tidemark.internal.generated;

                public class Version {
                    public static String ofRuntime() {
                        return "9.9";
                    }
                }""");

        assertEachJarSays("9.9", Javac.path(version, Javac.jar("runtime")));
    }

    private Path compile(String name, String source) throws Exception {
        Path sources = Files.createDirectory(folder.resolve(name));
        Files.writeString(sources.resolve(name + ".java"), source);
        return Javac.compile(Javac.THIS_JDK, sources, Javac.libraries(), folder);
    }

    private void assertEachJarSays(String version, Object runtime) throws Exception {
        String others = Javac.path(Arrays.stream(Javac.libraries().split(File.pathSeparator, -1))
                .filter(jar -> !jar.contains("tidemark-runtime"))
                .toArray());
        String mismatch = " is " + System.getProperty("tidemark.version") + ", but tidemark-runtime is " + version
                + ". Give both the same version.";

        try (JavaProcess program =
                new JavaProcess(folder, Javac.path(compile("Program", PROGRAM), runtime, others), "Program")) {
            assertThat(program.awaitOutput())
                    .containsExactly(
                            "tidemark-replay" + mismatch, "tidemark-replay" + mismatch, "tidemark-kafka" + mismatch);
        }
    }
}
