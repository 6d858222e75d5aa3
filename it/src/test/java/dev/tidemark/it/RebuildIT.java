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
    private static final String REPOSITORY = "-Dmaven.repo.local=" + System.getProperty("sample.repository");
    private static final String ORDER = "model/src/main/java/model/Order.java";
    private static final String JOB = "job/src/main/java/sample/CheckoutJob.java";

    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource({
        "maven, src/main/java/sample/UserBehavior.java",
        "ecj, src/main/java/sample/Click.java",
        "shared-model, " + ORDER
    })
    void mavenPicksUpAChangedAnnotation(String sample, String annotated) throws Exception {
        copy(sample);
        assertThat(maven()).contains("BUILD SUCCESS");

        replace(annotated, "unit = SECONDS, ", "");
        assertThat(maven()).contains(WRONG_UNIT);
    }

    @Test
    @EnabledIfSystemProperty(named = "tidemark.gradle", matches = ".+")
    void gradlePicksUpAChangedAnnotationOfTheModelIncrementally() throws Exception {
        copy("shared-model");
        // The second build has this class only from the first, which must not pass for another module.
        Files.writeString(
                project.resolve("job/src/main/java/sample/Own.java"),
                "package sample; class Own { @dev.tidemark.EventTime private long at; long at() { return at; } }");
        replace(
                JOB,
                "@EventTime(of = Order.class)",
                "@EventTime(of = Order.class) @EventTime(of = Own.class, name = \"T\")");
        assertThat(gradle()).contains("BUILD SUCCESSFUL");

        replace(ORDER, "unit = SECONDS, ", "");
        String rebuild = gradle();
        assertThat(rebuild.substring(rebuild.indexOf("Task :job:compileJava")))
                .contains("Incremental compilation of", WRONG_UNIT)
                .doesNotContain("Full recompilation is required");
    }

    @Test
    @EnabledIfSystemProperty(named = "tidemark.gradle", matches = ".+")
    void gradleIsMadeToSeeTheAnnotationOfAPrivateField() throws Exception {
        copy("shared-model");
        Files.writeString(project.resolve(ORDER), """
                package model;

                import static java.util.concurrent.TimeUnit.SECONDS;

                public class Order {
                    @dev.tidemark.EventTime(unit = SECONDS, maxLag = "10s") private final long placedAt;
                    public Order(String id, long placedAt) { this.placedAt = placedAt; }
                    public long getPlacedAt() { return placedAt; }
                }""");
        assertThat(gradle()).contains("[TidemarkNotWatched] Order.placedAt", "annotationProcessor");

        replace(
                "job/build.gradle.kts",
                "implementation(project(\":model\"))",
                "implementation(project(\":model\")); annotationProcessor(project(\":model\"))");
        assertThat(gradle()).contains("BUILD SUCCESSFUL");

        replace(ORDER, "unit = SECONDS, ", "");
        assertThat(gradle()).contains(WRONG_UNIT);
    }

    /** The sample itself shows that each piece of advice works. */
    @Test
    void kotlinGetsAdviceInItsOwnWords() throws Exception {
        copy("kotlin");
        String source = "src/main/kotlin/sample/Main.kt";
        replace(source, "@get:JvmName(\"getTime\") ", "");
        replace(source, "@JvmStatic", "");
        replace(source, "@get:EventTime(maxLag = \"5s\")", "");
        replace(source, "sealed interface", "@EventTime sealed interface");

        assertThat(maven())
                .contains(
                        "[TidemarkKotlinProperty] Java cannot call the getter of Ping.time",
                        "[TidemarkKotlinProperty] Java cannot call the getter of Pong.time",
                        "add @get:JvmName(\"getTime\")",
                        "[TidemarkKotlinFunction] Job.Companion.line()",
                        "[TidemarkKotlinFunction] Times.pair()",
                        "[TidemarkKotlinSealed] kapt does not show the subtypes of Activity");
    }

    private String maven() throws Exception {
        return run(Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(), "-B", REPOSITORY, "test");
    }

    private String gradle() throws Exception {
        return run(
                System.getProperty("tidemark.gradle"),
                "--no-daemon",
                "--info",
                REPOSITORY,
                "-PtidemarkVersion=" + VERSION,
                "run");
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
        Path source = project.resolve(file);
        Files.writeString(source, Files.readString(source).replace(old, replacement));
    }

    private String run(String... command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(command).directory(project.toFile());
        // A build of a few seconds is over before the optimising compiler pays off.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        Process build = builder.redirectErrorStream(true).start();
        String output = new String(build.getInputStream().readAllBytes(), UTF_8);
        build.waitFor();
        return output;
    }
}
