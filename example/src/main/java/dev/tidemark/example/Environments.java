package dev.tidemark.example;

import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.LocalStreamEnvironment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Finds the Flink to run on. */
public final class Environments {
    private Environments() {}

    /** The cluster that the job was submitted to, or else an embedded one. */
    public static StreamExecutionEnvironment clusterOrEmbedded() {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        return env instanceof LocalStreamEnvironment ? embedded(new Configuration()) : env;
    }

    /** A Flink inside this JVM that only this machine can reach. Left to itself, it listens on every interface. */
    public static StreamExecutionEnvironment embedded(Configuration settings) {
        Configuration config = new Configuration(settings);
        for (String key : List.of(
                "rest.bind-address",
                "rest.address",
                "jobmanager.bind-host",
                "taskmanager.bind-host",
                "taskmanager.host")) {
            config.setString(key, "127.0.0.1");
        }
        return StreamExecutionEnvironment.createLocalEnvironment(config);
    }
}
