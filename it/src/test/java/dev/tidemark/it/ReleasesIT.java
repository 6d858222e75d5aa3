package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.TickEventTime;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One runtime jar on each Flink release: the jobs in src/test/releases are compiled for Java 8 against it, and run. */
@Tag("once")
class ReleasesIT {
    private static final Path JOBS = Path.of("src/test/releases");
    private static final int JAVA_8 = 52;

    @TempDir
    Path folder;

    private static String metrics(long lateness, int invalid, int late, int outliers) {
        return "{heldMillis=0, maxLatenessMillis=" + lateness + ", numInvalidRecords=" + invalid + ", numLateRecords="
                + late + ", numOutliers=" + outliers + ", quietAdvanceMillis=0, stalledMillis=true}";
    }

    private static String librariesOf(String release) throws Exception {
        return Javac.path(ClassPaths.flink(release), Javac.jar("runtime"), Javac.jar("replay"));
    }

    private List<String> run(String release) throws Exception {
        String libraries = librariesOf(release);
        Path classes = Javac.compile(
                Javac.THIS_JDK,
                JOBS,
                libraries,
                folder,
                "--release",
                "8",
                "-Xlint:all,-path,-try,-classfile",
                "-Werror");
        try (JavaProcess jobs = new JavaProcess(folder, Javac.path(classes, JOBS, libraries), "release.Main")) {
            return jobs.awaitOutput();
        }
    }

    @Test
    void settingsComeFromParameterToolOnTheOldest() throws Exception {
        String libraries = librariesOf("1.12.2");
        Path classes = Javac.compile(
                Javac.THIS_JDK,
                Path.of("src/test/parameters"),
                libraries,
                folder,
                "--release=8",
                "-proc:none",
                "--source-path=" + JOBS.resolve("java"));
        String classPath = Javac.path(classes, JOBS, libraries);

        try (JavaProcess plain = new JavaProcess(folder, classPath, "release.FromParameters");
                JavaProcess lagging = new JavaProcess(
                        folder, classPath, "release.FromParameters", "--tidemark.orders.max-lag", "30s")) {
            assertThat(plain.awaitOutput()).singleElement().asString().startsWith("counted 60 ");
            assertThat(lagging.awaitOutput()).singleElement().asString().startsWith("counted 61 ");
            assertThat(lagging.log()).contains("tidemark.orders.max-lag = \"30s\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.12.2", "2.3.0"})
    void everyFeatureWorksOnTheOldestAndTheNewest(String release) throws Exception {
        List<String> lines = run(release);

        String clean = metrics(0, 0, 0, 0);
        String ofExtractor = release.startsWith("1.") ? "{}" : clean;
        boolean isBefore115 = release.matches("1\\.1[234]\\..*");
        // There, Flink's idleness marks even a busy source idle, which so loses its final watermark (FLINK-28975).
        int neverFired = isBefore115 ? 2 : 0;
        boolean seesBackpressure = !release.matches("1\\.1[2-8]\\..*|1\\.20\\.0");
        assertThat(lines).anyMatch(line -> line.startsWith("advanceWhenQuiet: counted " + (seesBackpressure ? 1 : 2)));
        assertThat(lines).anyMatch(line -> line.startsWith("tester: counted " + (seesBackpressure ? 1 : 2)));
        assertThat(lines)
                .filteredOn(line -> !line.matches("(advanceWhenQuiet|tester).*"))
                .containsExactly(
                        "fromSource: counted 101 [] " + metrics(89_000, 0, 1, 1),
                        "afterSource: counted 101 [] " + metrics(89_000, 0, 1, 1),
                        "boundedExtractor: counted 50 [] " + ofExtractor,
                        "ascendingExtractor: counted 50 [] " + ofExtractor,
                        "triage: counted 50 [invalid, invalid] " + metrics(0, 2, 0, 1),
                        "controlStream: counted " + (100 - neverFired) + " [] " + clean,
                        "checkpointedWatermarks: counted 50 [] " + clean,
                        "idleness: counted " + (70 - neverFired) + " [] " + clean,
                        isBefore115
                                ? "alignment: Watermark alignment needs Flink 1.15 or later."
                                : "alignment: counted 4 [caughtUp, resumed] " + clean);
    }

    @Tag("all-releases")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.13.6", "1.14.6", "1.15.4", "1.16.0", "1.17.2", "1.18.1", "1.19.3", "1.20.0", "1.20.1", "1.20.5",
                "2.0.0", "2.1.3", "2.2.1"
            })
    void andOnThoseBetween(String release) throws Exception {
        everyFeatureWorksOnTheOldestAndTheNewest(release);
    }

    @ParameterizedTest
    @ValueSource(strings = {"runtime", "replay", "kafka", "sql"})
    void theJarHasJava8Classes(String module) throws IOException {
        try (ZipFile jar = new ZipFile(Javac.jar(module))) {
            List<? extends ZipEntry> classes = jar.stream()
                    .filter(entry -> entry.getName().endsWith(".class"))
                    .toList();
            assertThat(classes).isNotEmpty();
            for (ZipEntry entry : classes) {
                DataInputStream in = new DataInputStream(jar.getInputStream(entry));
                in.skipNBytes(6);
                assertThat(in.readUnsignedShort()).as(entry.getName()).isEqualTo(JAVA_8);
            }
        }
    }

    @Test
    void stackTracesHaveLineNumbers() {
        Throwable thrown = catchThrowable(() -> TickEventTime.strategy().withMaxLag(Duration.ofSeconds(-1)));

        assertThat(thrown.getStackTrace())
                .filteredOn(frame -> frame.getClassName().startsWith("dev.tidemark.internal."))
                .isNotEmpty()
                .allMatch(frame -> frame.getLineNumber() > 0);
    }

    @Test
    void theRuntimeJarIsSmall() throws IOException {
        assertThat(Files.size(Path.of(Javac.jar("runtime")))).isLessThan(250_000);
    }
}
