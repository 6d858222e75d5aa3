package dev.tidemark.it.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A process, usually a JVM, that a test started, and that it alone ends. */
public final class JavaProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private final Process process;
    private final Path out;
    private final Path err;

    public JavaProcess(Path folder, String classPath, String... mainAndArguments) throws IOException {
        this(folder, java(classPath, mainAndArguments));
    }

    private static List<String> java(String classPath, String... mainAndArguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.time=ALL-UNNAMED",
                "-cp",
                classPath));
        command.addAll(List.of(mainAndArguments));
        return command;
    }

    /** Runs any command, and keeps what it prints in files in the folder. */
    public JavaProcess(Path folder, List<String> command) throws IOException {
        out = Files.createTempFile(folder, "process", ".out");
        err = Files.createTempFile(folder, "process", ".err");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        if (Files.exists(folder.resolve("config.yaml"))) {
            builder.environment().put("FLINK_CONF_DIR", folder.toString());
        }
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    /** A file in the build's output folder. */
    public static Path built(String name) {
        return Path.of(System.getProperty("build.directory"), name);
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Polls until the condition holds. A refused connection means "not yet"; the end of this process means "never". */
    public void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!holds(condition)) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new AssertionError("Gave up waiting for " + what + ". The process logged:\n" + log());
            }
            Thread.sleep(100);
        }
    }

    private static boolean holds(Callable<Boolean> condition) throws Exception {
        try {
            return condition.call();
        } catch (IOException notYet) {
            return false;
        }
    }

    public int awaitExit() throws Exception {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("ended in time; it logged:%n%s", log())
                .isTrue();
        return process.exitValue();
    }

    /** Waits for a successful end, and returns what the process printed. */
    public List<String> awaitOutput() throws Exception {
        int status = awaitExit();
        assertThat(status).as("exit status; it logged:%n%s", log()).isZero();
        return output();
    }

    /** What it has printed so far. */
    public List<String> output() throws IOException {
        return Files.readAllLines(out);
    }

    public String log() throws IOException {
        return Files.readString(err);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
