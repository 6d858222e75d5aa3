package dev.tidemark.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes an annotation in a copy of a sample and builds again, without cleaning. */
@Tag("once")
class RebuildIT {
    private static final String VERSION = System.getProperty("tidemark.version");
    private static final String WRONG_UNIT = "as SECONDS. Set unit = SECONDS";

    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource({"maven, UserBehavior.java", "ecj, Click.java"})
    void mavenPicksUpAChangedAnnotation(String sample, String annotated) throws Exception {
        copy(sample);
        String[] build = {
            Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
            "-B",
            "-Dmaven.repo.local=" + System.getProperty("sample.repository"),
            "test"
        };
        assertThat(run(build)).contains("BUILD SUCCESS");

        replace(annotated, "unit = SECONDS, ", "");
        assertThat(run(build)).contains(WRONG_UNIT);
    }

    @Test
    @EnabledIfSystemProperty(named = "tidemark.gradle", matches = ".+")
    void gradlePicksUpAChangedAnnotationIncrementally() throws Exception {
        copy("gradle");
        String[] build = {
            System.getProperty("tidemark.gradle"),
            "--no-daemon",
            "--info",
            "-Dmaven.repo.local=" + System.getProperty("sample.repository"),
            "-PtidemarkVersion=" + VERSION,
            "run"
        };
        assertThat(run(build)).contains("BUILD SUCCESSFUL");

        replace("Click.java", "unit = SECONDS, ", "");
        assertThat(run(build))
                .contains("Incremental compilation of", WRONG_UNIT)
                .doesNotContain("Full recompilation is required");
    }

    private void copy(String sample) throws IOException {
        Path from = Path.of("samples", sample);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path to = project.resolve(from.relativize(file));
                Files.createDirectories(to.getParent());
                Files.writeString(to, Files.readString(file).replace("@project.version@", VERSION));
            }
        }
    }

    private void replace(String file, String old, String replacement) throws IOException {
        Path source = project.resolve("src/main/java/sample").resolve(file);
        Files.writeString(source, Files.readString(source).replace(old, replacement));
    }

    private String run(String... command) throws Exception {
        Process build = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(build.getInputStream().readAllBytes(), UTF_8);
        build.waitFor();
        return output;
    }
}
