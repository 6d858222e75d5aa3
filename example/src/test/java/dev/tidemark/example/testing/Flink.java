package dev.tidemark.example.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.example.Environments;
import dev.tidemark.example.Results;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Embedded Flink for tests, and the real data that some of them need. */
public final class Flink {
    private Flink() {}

    /** Ticks often, so that tests which wait for a watermark are quick. Settings come in pairs of key and value. */
    public static StreamExecutionEnvironment env(int parallelism, String... settings) {
        Configuration config = Environments.loopback();
        config.setString("pipeline.auto-watermark-interval", "10 ms");
        config.setString("execution.buffer-timeout.interval", "5 ms");
        // No test may pass by falling back to Kryo.
        config.setString("pipeline.generic-types", "false");
        for (int i = 0; i < settings.length; i += 2) {
            config.setString(settings[i], settings[i + 1]);
        }
        return StreamExecutionEnvironment.createLocalEnvironment(config).setParallelism(parallelism);
    }

    public static <T> List<T> collect(DataStream<T> stream) throws Exception {
        return Results.collect(stream, "test");
    }

    /** A file of real data. The test is skipped if no folder was given. */
    public static Path data(String name) {
        String folder = System.getProperty("tidemark.data", "");
        assumeTrue(!folder.isEmpty(), "needs -Dtidemark.data");
        return Path.of(folder, name);
    }
}
