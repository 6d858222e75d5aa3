package release;

import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;

/** The embedded Flink that the jobs of one JVM share, since starting one takes longer than running them. */
final class Cluster {
    static final MiniCluster SHARED = start();

    private Cluster() {}

    private static MiniCluster start() {
        Configuration config = new Configuration();
        for (String key : "rest.bind-address rest.address jobmanager.bind-host taskmanager.bind-host taskmanager.host"
                .split(" ", -1)) {
            config.setString(key, "127.0.0.1");
        }
        config.setString("rest.bind-port", "0");
        config.setString("metrics.reporter.test.factory.class", Reporter.class.getName());
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(config)
                .setNumSlotsPerTaskManager(16)
                .build());
        try {
            cluster.start();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        return cluster;
    }
}
