package dev.tidemark.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.palantir.javapoet.JavaFile;
import dev.tidemark.EventTime;
import dev.tidemark.internal.check.Checks;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import lombok.Data;

/** A compiler in a process of its own, which finds processors by their service files and has no Flink on their path. */
enum Toolchain {
    JAVAC,
    JAVAC_25,
    ECJ;

    static final List<Path> TIDEMARK = List.of(
            Jars.of(EventTimeProcessor.class),
            Jars.of(Checks.class),
            Jars.of(EventTime.class),
            Jars.of(JavaFile.class));
    static final List<Path> LOMBOK = List.of(Jars.of(Data.class));

    static List<Path> withLombok(boolean lombokFirst) {
        return (lombokFirst ? Stream.of(LOMBOK, TIDEMARK) : Stream.of(TIDEMARK, LOMBOK))
                .flatMap(List::stream)
                .toList();
    }

    /** Compiles the sources into {@code folder/classes}, and returns what the compiler said: nothing, if all is well. */
    String compile(Path folder, List<Path> processors, List<Path> libraries, String... bodies) throws Exception {
        Path classes = Files.createDirectories(folder.resolve("classes"));
        List<String> command = new ArrayList<>(launcher());
        Path generated = Files.createDirectories(folder.resolve("generated"));
        command.addAll(List.of("-encoding", "UTF-8", "-d", classes.toString(), "-s", generated.toString()));
        command.addAll(List.of("-cp", System.getProperty("java.class.path") + File.pathSeparator + join(libraries)));
        // After the class path, which in ecj would replace it.
        command.addAll(List.of("-processorpath", join(processors)));
        for (String body : bodies) {
            JavaFileObject source = Sources.source(body);
            command.add(Files.writeString(
                            folder.resolve(Path.of(source.getName()).getFileName()), source.getCharContent(true))
                    .toString());
        }
        Process compiler = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(compiler.getInputStream().readAllBytes(), UTF_8);
        int status = compiler.waitFor();
        // Lombok makes JDK 25 itself warn about sun.misc.Unsafe.
        return (status == 0 ? "" : "Failed:\n")
                + output.lines().filter(line -> !line.startsWith("WARNING: ")).collect(joining("\n"));
    }

    /** Compiles the sources cleanly, and returns the value of an expression beside them. */
    Object evaluate(Path folder, List<Path> processors, List<Path> libraries, String expression, String... bodies)
            throws Exception {
        assertThat(compile(folder, processors, libraries, Compiled.withProbe(expression, bodies)))
                .isEmpty();
        List<URL> path =
                new ArrayList<>(List.of(folder.resolve("classes").toUri().toURL()));
        for (Path library : libraries) {
            path.add(library.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), Toolchain.class.getClassLoader())) {
            return Compiled.runProbe(loader, "app.Probe");
        }
    }

    private List<String> launcher() {
        String home = System.getProperty(this == JAVAC_25 ? "tidemark.jdk25" : "java.home", "");
        assumeTrue(!home.isEmpty(), "needs -Dtidemark.jdk25");
        return this == ECJ
                ? List.of(
                        home + "/bin/java",
                        "-jar",
                        Jars.of(org.eclipse.jdt.core.compiler.batch.BatchCompiler.class)
                                .toString(),
                        "-17",
                        "-nowarn")
                : List.of(
                        home + "/bin/javac",
                        "-J-Duser.language=en",
                        "--release",
                        "17",
                        "-Xlint:all,-path,-processing",
                        "-Werror");
    }

    private static String join(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }
}
