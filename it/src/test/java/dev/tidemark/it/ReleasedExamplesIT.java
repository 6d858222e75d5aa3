package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.Release;
import dev.tidemark.it.testing.TestRunner;
import dev.tidemark.it.testing.Views;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example jobs of the last release and their tests, unchanged, on today's jars. */
@Tag("once")
class ReleasedExamplesIT {
    @TempDir
    static Path folder;

    private static String classPath;

    @BeforeAll
    static void compile() throws Exception {
        classPath = Javac.path(compile("example/src/main", Javac.libraries()), Javac.libraries());
    }

    private static Path compile(String path, String libraries) throws Exception {
        return Javac.compile(Javac.THIS_JDK, Release.sources(path, folder), libraries, folder);
    }

    private static List<String> run(String path, String... mainAndArguments) throws Exception {
        try (JavaProcess job = new JavaProcess(folder, path, mainAndArguments)) {
            return job.awaitOutput();
        }
    }

    @Test
    void theirTestsPass() throws Exception {
        Path tests = compile("example/src/test", classPath);

        assertThat(run(
                        Javac.path(tests, classPath, JavaProcess.built("test-classes")),
                        "-Dtidemark.data=" + System.getProperty("tidemark.data", ""),
                        TestRunner.class.getName(),
                        tests.toString()))
                .endsWith("29 tests");
    }

    /** This job has no test of its own, since it needs a broker. */
    @Test
    @Tag("cluster")
    void pageViews() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("released", List.of(Views.tenMinutesFrom("2024-03-05T10:00:00Z"), List.of(Views.at(null))));

        assertThat(run(
                        classPath,
                        "dev.tidemark.example.pageviews.PageViewsJob",
                        kafka.address(),
                        "released",
                        "--bounded"))
                .hasSize(11)
                .contains("2024-03-05T10:00:00Z 300", "2024-03-05T10:09:00Z 300")
                .anyMatch(line -> line.startsWith("invalid 1@0 PageView.time: the time is null"));
    }
}
