package dev.tidemark.it.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JobManager and a TaskManager in processes of their own, on loopback, with nothing of Tidemark's on their path. */
public final class FlinkCluster implements AutoCloseable {
    private static final String CONFIG = """
            jobmanager.rpc.address: 127.0.0.1
            jobmanager.rpc.port: %d
            jobmanager.bind-host: 127.0.0.1
            rest.address: 127.0.0.1
            rest.bind-address: 127.0.0.1
            rest.port: %d
            taskmanager.host: 127.0.0.1
            taskmanager.bind-host: 127.0.0.1
            taskmanager.numberOfTaskSlots: 4
            taskmanager.cpu.cores: 2
            taskmanager.memory.task.heap.size: 384m
            taskmanager.memory.task.off-heap.size: 0m
            taskmanager.memory.framework.heap.size: 128m
            taskmanager.memory.framework.off-heap.size: 128m
            taskmanager.memory.network.min: 64m
            taskmanager.memory.network.max: 64m
            taskmanager.memory.managed.size: 64m
            taskmanager.memory.jvm-metaspace.size: 256m
            taskmanager.memory.jvm-overhead.min: 192m
            taskmanager.memory.jvm-overhead.max: 192m
            metrics.fetcher.update-interval: 100 ms
            io.tmp.dirs: '%s'
            web.tmpdir: '%3$s'
            """;

    private final Path folder;
    private final String classPath;
    private final int restPort = JavaProcess.freePort();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final JavaProcess jobManager;
    private final JavaProcess taskManager;

    public FlinkCluster(Path folder, String version) throws Exception {
        this.folder = folder;
        this.classPath = ClassPaths.flink(version);
        Files.writeString(folder.resolve("config.yaml"), CONFIG.formatted(JavaProcess.freePort(), restPort, folder));
        jobManager = start("org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint");
        jobManager.await("the JobManager", () -> get("/overview").has("slots-total"));
        taskManager = start("org.apache.flink.runtime.taskexecutor.TaskManagerRunner");
        taskManager.await(
                "the TaskManager", () -> get("/overview").path("slots-total").asInt() > 0);
    }

    private JavaProcess start(String main) throws IOException {
        return new JavaProcess(folder, classPath, main, "--configDir", folder.toString());
    }

    public static Path exampleJar(String name) {
        return Path.of(System.getProperty("example.directory"), name);
    }

    /** Runs {@code flink run} at parallelism 2. */
    public JavaProcess submit(String jar, Class<?> job, String... arguments) throws IOException {
        return submit(List.of(), jar, job, arguments);
    }

    /** The options are those of {@code flink run}. */
    public JavaProcess submit(List<String> options, String jar, Class<?> job, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("org.apache.flink.client.cli.CliFrontend", "run", "-p", "2"));
        command.addAll(options);
        command.addAll(List.of("-c", job.getName(), exampleJar(jar).toString()));
        command.addAll(List.of(arguments));
        return new JavaProcess(folder, classPath, command.toArray(String[]::new));
    }

    /** Submits a job that ends, and returns what it printed, without the command line's own remarks. */
    public List<String> run(String jar, Class<?> job, String... arguments) throws Exception {
        try (JavaProcess client = submit(jar, job, arguments)) {
            return client.awaitOutput().stream()
                    .filter(line -> !line.startsWith("Job has been submitted"))
                    .toList();
        }
    }

    public JsonNode get(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + restPort + path))
                .build();
        return new ObjectMapper()
                .readTree(
                        http.send(request, HttpResponse.BodyHandlers.ofString()).body());
    }

    public void cancel(String job) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + restPort + "/jobs/" + job))
                .method("PATCH", HttpRequest.BodyPublishers.noBody())
                .build();
        http.send(request, HttpResponse.BodyHandlers.discarding());
        jobManager.await(
                "the job to end", () -> get("/jobs/" + job).path("end-time").asLong() > 0);
    }

    public String taskManagerLog() throws IOException {
        return taskManager.log();
    }

    @Override
    public void close() {
        taskManager.close();
        jobManager.close();
    }
}
