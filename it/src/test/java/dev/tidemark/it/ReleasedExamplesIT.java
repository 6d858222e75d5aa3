package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.example.hotitems.HotItemsJobTest;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.Views;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example jobs of 0.1.0, taken from the repository's history, on today's jars. */
@Tag("once")
class ReleasedExamplesIT {
    private static final String RELEASE = "1fe18f7";

    @TempDir
    static Path folder;

    private static String classPath;

    @BeforeAll
    static void compile() throws Exception {
        Path zip = folder.resolve("released.zip");
        try (JavaProcess git = new JavaProcess(
                folder,
                List.of("git", "-C", "..", "archive", "-o", zip.toString(), RELEASE, "example/src/main/java"))) {
            assumeTrue(git.awaitExit() == 0, "needs the repository's history");
        }
        Path sources = Files.createDirectory(folder.resolve("sources"));
        try (FileSystem archive = FileSystems.newFileSystem(zip);
                Stream<Path> files = Files.walk(archive.getPath("example"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = sources.resolve(file.toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        classPath = Javac.path(Javac.compile(Javac.THIS_JDK, sources, Javac.libraries(), folder), Javac.libraries());
    }

    private static List<String> run(String... mainAndArguments) throws Exception {
        try (JavaProcess job = new JavaProcess(folder, classPath, mainAndArguments)) {
            return job.awaitOutput();
        }
    }

    /** 0.1.0 gave its record from 2099 a window. That record is now set aside, as the changelog says. */
    @Test
    void hotItems() throws Exception {
        assertThat(run("dev.tidemark.example.hotitems.HotItemsJob"))
                .containsSequence(HotItemsJobTest.expectedRows())
                .contains("  Outliers held back             2", "  To keep all         maxLag = \"30s\"");
    }

    @Test
    void accessLog() throws Exception {
        assertThat(run(
                        "dev.tidemark.example.accesslog.AccessLogJob",
                        Flink.data("access.log").toString()))
                .isEqualTo(Files.readAllLines(Flink.data("access-per-minute.tsv")));
    }

    @Test
    @Tag("cluster")
    void pageViews() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("released", List.of(Views.tenMinutesFrom("2024-03-05T10:00:00Z"), List.of(Views.at(null))));

        assertThat(run("dev.tidemark.example.pageviews.PageViewsJob", kafka.address(), "released", "--bounded"))
                .hasSize(11)
                .contains("2024-03-05T10:00:00Z 300", "2024-03-05T10:09:00Z 300")
                .anyMatch(line -> line.startsWith("invalid 1@0 PageView.time: the time is null"));
    }
}
