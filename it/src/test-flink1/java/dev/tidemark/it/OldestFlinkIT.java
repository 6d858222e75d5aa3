package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.hotitems.HotItemsJob;
import dev.tidemark.example.hotitems.HotItemsJobTest;
import dev.tidemark.it.testing.FlinkCluster;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Flink 1.20.0 has no input activity clock, which the guard uses where there is one. */
@Tag("cluster")
class OldestFlinkIT {
    @Test
    void aJobRuns(@TempDir Path folder) throws Exception {
        try (FlinkCluster cluster = new FlinkCluster(folder, "1.20.0")) {
            assertThat(cluster.get("/overview").path("flink-version").asText()).isEqualTo("1.20.0");
            assertThat(cluster.run("jobs.jar", HotItemsJob.class)).containsSequence(HotItemsJobTest.expectedRows());
        }
    }
}
