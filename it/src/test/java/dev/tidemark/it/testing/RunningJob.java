package dev.tidemark.it.testing;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.function.Predicate;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/** An endless job on an embedded Flink, and the lines that it has put out so far. */
public final class RunningJob implements AutoCloseable {
    private static final Map<UUID, List<String>> OUTPUTS = new ConcurrentHashMap<>();
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final JobClient client;

    public RunningJob(DataStream<String> results) throws Exception {
        UUID id = UUID.randomUUID();
        OUTPUTS.put(id, lines);
        results.map(line -> OUTPUTS.get(id).add(line)).sinkTo(new DiscardingSink<>());
        client = results.getExecutionEnvironment().executeAsync();
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    public void await(String what, Predicate<List<String>> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.test(lines())) {
            if (client.getJobExecutionResult().isDone()) {
                client.getJobExecutionResult().get();
            }
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Gave up waiting for " + what + ". The job put out " + lines);
            }
            Thread.sleep(50);
        }
    }

    /** Returns the savepoint's path. */
    public String stopWithSavepoint(Path folder) throws Exception {
        return stopWithSavepoint(folder, false);
    }

    public String stopWithSavepoint(Path folder, boolean drains) throws Exception {
        String savepoint = client.stopWithSavepoint(drains, folder.toUri().toString(), SavepointFormatType.CANONICAL)
                .get();
        client.getJobExecutionResult().get();
        return savepoint;
    }

    @Override
    public void close() throws ExecutionException {
        if (!client.getJobExecutionResult().isDone()) {
            client.cancel().join();
        }
    }
}
