package dev.tidemark.it.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.JavaProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Compiles as a user does: a real javac, with Tidemark's jars alone on the processor path. */
public final class Javac {
    public static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private Javac() {}

    /** The jar of one of Tidemark's modules. */
    public static String jar(String module) {
        String name = "tidemark-" + module + "-" + System.getProperty("tidemark.version") + ".jar";
        return Path.of("..", module, "target", name).toAbsolutePath().toString();
    }

    /** The tests' own libraries, without the example jobs. */
    public static String libraries() {
        return path(Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.endsWith(".jar") && !entry.contains("tidemark-example"))
                .toArray());
    }

    public static String path(Object... entries) {
        return String.join(
                File.pathSeparator, Arrays.stream(entries).map(Object::toString).toList());
    }

    /** Compiles every source under a folder, which must give no warning, and returns the folder of the classes. */
    public static Path compile(Path jdk, Path sources, String classPath, Path work, String... options)
            throws Exception {
        Path classes = Files.createTempDirectory(work, "classes");
        List<String> command = new ArrayList<>(List.of(
                jdk.resolve("bin/javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-d",
                classes.toString(),
                "-cp",
                classPath,
                "-processorpath",
                path(jar("processor"), jar("runtime"))));
        command.addAll(List.of(options));
        command.addAll(javaFiles(sources));
        try (JavaProcess javac = new JavaProcess(work, command)) {
            javac.awaitOutput();
            assertThat(javac.log()).isEmpty();
        }
        return classes;
    }

    private static List<String> javaFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(Path::toString)
                    .filter(name -> name.endsWith(".java"))
                    .toList();
        }
    }
}
