package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.testing.Javac;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Flink 2.2.1 never resumes a split that goes idle while it is paused (FLINK-40093). The job in src/test/alignment runs on it. */
@Tag("once")
@Tag("all-releases")
class AlignedIdlenessIT {
    private static final Path HELPERS = Path.of("src/test/releases");

    @Test
    void alignmentResumesASplitThatCouldHaveGoneIdle(@TempDir Path folder) throws Exception {
        String flink = Javac.path(ClassPaths.flink("2.2.1"), Javac.jar("runtime"), Javac.jar("replay"));
        String libraries = Javac.path(Javac.compile(Javac.THIS_JDK, HELPERS, flink, folder), HELPERS, flink);
        Path classes = Javac.compile(Javac.THIS_JDK, Path.of("src/test/alignment"), libraries, folder);

        try (JavaProcess job = new JavaProcess(folder, Javac.path(classes, libraries), "release.AlignedIdleness")) {
            assertThat(job.awaitOutput()).containsExactly("Tidemark: counted 591", "Flink: counted 591");
        }
    }
}
