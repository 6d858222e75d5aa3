package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Jobs in three languages run as they were written for Flink, and after a plain replacement of text. They are compiled
 * once, for Java 8, against the runtime jar alone and with no processor.
 */
@Tag("once")
class OneWordIT {
    private static final Path SOURCES = Path.of("src/test/ported");
    private static final Path HELPERS = Path.of("src/test/releases");

    @TempDir
    static Path folder;

    private static String compiled;

    private static String ported(String text) {
        return text.replace("org.apache.flink.api.common.eventtime.WatermarkStrategy", "dev.tidemark.EventTimeStrategy")
                .replace("WatermarkStrategy", "EventTimeStrategy");
    }

    /** Returns a folder with the language's sources, and a ported copy of each original under another name. */
    private static Path bothForms(String language) throws IOException {
        UnaryOperator<String> renamed =
                text -> text.replace("Original", "Ported").replace("original", "ported");
        Path copies = Files.createDirectory(folder.resolve(language));
        try (Stream<Path> files = Files.walk(SOURCES.resolve(language))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = file.getFileName().toString();
                Files.copy(file, copies.resolve(name));
                if (name.startsWith("Original")) {
                    Files.writeString(
                            copies.resolve(renamed.apply(name)), renamed.apply(ported(Files.readString(file))));
                }
            }
        }
        return copies;
    }

    @BeforeAll
    static void compile() throws Exception {
        String libraries = Javac.path(ClassPaths.flink("1.20.5"), Javac.jar("runtime"));
        String scala = ClassPaths.compiler("scala", "2.13.18");
        String kotlin = ClassPaths.compiler("kotlin", "2.4.21");
        String classes = Files.createDirectory(folder.resolve("classes")).toString();
        Path scalaSources = bothForms("scala");
        try (JavaProcess scalac = new JavaProcess(
                        folder,
                        scala,
                        "scala.tools.nsc.Main",
                        "-cp",
                        Javac.path(scala, libraries),
                        "-d",
                        classes,
                        scalaSources.resolve("OriginalScala.scala").toString(),
                        scalaSources.resolve("PortedScala.scala").toString());
                JavaProcess kotlinc = new JavaProcess(
                        folder,
                        kotlin,
                        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
                        "-no-stdlib",
                        "-no-reflect",
                        "-cp",
                        Javac.path(kotlin, libraries),
                        "-d",
                        classes,
                        bothForms("kotlin").toString())) {
            scalac.awaitOutput();
            kotlinc.awaitOutput();
        }
        Path java = Javac.compile(
                Javac.THIS_JDK,
                bothForms("java"),
                Javac.path(classes, scala, libraries),
                folder,
                "--release=8",
                "-proc:none",
                "--source-path=" + HELPERS.resolve("java"));
        // Flink 1.12 needs its own Scala, which can also run what so small a job compiles to.
        compiled = Javac.path(java, classes, HELPERS, Javac.jar("runtime"), scala, kotlin);
    }

    @ParameterizedTest
    @CsvSource({"1.12.2, false, 9", "2.3.0, true, 11"})
    void rightTimesGiveTheSameAndAWrongOneCostsOnlyTheOriginal(String release, boolean hasAlignment, int jobs)
            throws Exception {
        List<String> lines;
        try (JavaProcess process = new JavaProcess(
                folder, Javac.path(ClassPaths.flink(release), compiled), "release.Comparison", "" + hasAlignment)) {
            lines = process.awaitOutput();
        }

        assertThat(lines)
                .filteredOn(line -> line.contains("right times"))
                .hasSize(2 * jobs)
                .allMatch(line -> line.endsWith(": 100"));
        assertThat(lines)
                .filteredOn(line -> line.matches("original.*a wrong time.*"))
                .hasSize(jobs)
                .allMatch(line -> line.endsWith(": 51"));
        assertThat(lines)
                .filteredOn(line -> line.matches("ported.*a wrong time.*"))
                .hasSize(jobs)
                .allMatch(line -> line.endsWith(": 101"));
        assertThat(lines)
                .filteredOn(line -> line.contains("unit test"))
                .hasSize(2)
                .allMatch(line -> line.endsWith("[3999, 4999, 4999, 5999, 5999]"));
    }
}
