package dev.tidemark.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times javac, in a new process each time as in a build, on many annotated classes. */
final class CompileTimes {
    private static final List<String> MEMBERS = List.of(
            "@EventTime(unit = java.util.concurrent.TimeUnit.SECONDS, maxLag = \"10s\") public long time;",
            "@EventTime(maxLag = \"500 ms\") public java.time.Instant time;",
            "@EventTime(maxLag = \"1 min\") private String time; public String getTime() { return time; }",
            "@EventTime(pattern = \"yyyy-MM-dd HH:mm:ss\", zone = \"America/New_York\") public String time;");

    private final Path folder;

    /** Writes the sources into a new folder under {@code target}. */
    CompileTimes(int classes) throws IOException {
        folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "compile")
                .toAbsolutePath();
        for (int i = 0; i < classes; i++) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("src/p" + i / 100)).resolve("Event" + i + ".java"),
                    "package p" + i / 100 + "; import dev.tidemark.EventTime; public class Event" + i
                            + " { public long id; " + MEMBERS.get(i % MEMBERS.size()) + " }");
        }
    }

    double secondsWithProcessor() throws Exception {
        Path generated = folder.resolve("generated");
        deleteIfPresent(generated);
        return javac(
                List.of("-s", Files.createDirectories(generated).toString(), "-processorpath", classPath()), "src");
    }

    /** Compiles the same classes and what the last run generated for them. */
    double secondsWithoutProcessor() throws Exception {
        return javac(List.of("-proc:none"), "src", "generated");
    }

    private double javac(List<String> options, String... sourceFolders) throws Exception {
        List<String> sources = new ArrayList<>();
        for (String name : sourceFolders) {
            try (Stream<Path> files = Files.walk(folder.resolve(name))) {
                files.filter(Files::isRegularFile)
                        .forEach(file -> sources.add(folder.relativize(file).toString()));
            }
        }
        deleteIfPresent(folder.resolve("classes"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-d",
                "classes",
                "-cp",
                classPath()));
        command.addAll(options);
        command.add("@" + Files.write(folder.resolve("sources.txt"), sources));
        long start = System.nanoTime();
        if (new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IllegalStateException("javac failed in " + folder);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static String classPath() {
        return System.getProperty("java.class.path");
    }

    void delete() throws IOException {
        deleteIfPresent(folder);
    }

    private static void deleteIfPresent(Path tree) throws IOException {
        org.apache.flink.util.FileUtils.deleteDirectory(tree.toFile());
    }
}
