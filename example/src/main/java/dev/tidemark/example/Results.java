package dev.tidemark.example;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.CloseableIterator;

/** Brings a job's results back to the program that started it. */
public final class Results {
    private Results() {}

    /** Runs the job and hands over each result as it comes. With checkpointing on, each comes exactly once. */
    public static <T> void forEach(DataStream<T> results, String jobName, Consumer<? super T> action) throws Exception {
        CloseableIterator<T> iterator = results.executeAndCollect(jobName);
        // Not try-with-resources, since javac warns that Flink's close() may be interrupted.
        try {
            iterator.forEachRemaining(action);
        } finally {
            iterator.close();
        }
    }

    /** Runs a job that ends, and returns all its results. */
    public static <T> List<T> collect(DataStream<T> results, String jobName) throws Exception {
        List<T> all = new ArrayList<>();
        forEach(results, jobName, all::add);
        return all;
    }
}
