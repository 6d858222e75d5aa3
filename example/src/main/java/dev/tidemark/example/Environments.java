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
        return env instanceof LocalStreamEnvironment
                ? StreamExecutionEnvironment.createLocalEnvironment(loopback())
                : env;
    }

    /** Settings under which only this machine can reach an embedded Flink. By default it listens on every interface. */
    public static Configuration loopback() {
        Configuration config = new Configuration();
        for (String key : List.of(
                "rest.bind-address",
                "rest.address",
                "jobmanager.bind-host",
                "taskmanager.bind-host",
                "taskmanager.host")) {
            config.setString(key, "127.0.0.1");
        }
        return config;
    }
}
