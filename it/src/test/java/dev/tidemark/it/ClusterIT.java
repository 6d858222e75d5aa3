package dev.tidemark.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tidemark.example.accesslog.AccessLogJob;
import dev.tidemark.example.hotitems.HotItemsJob;
import dev.tidemark.example.hotitems.HotItemsJobTest;
import dev.tidemark.example.pageviews.PageViewsJob;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.FlinkCluster;
import dev.tidemark.it.testing.Views;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The shaded jar, submitted through Flink's command line to a cluster of real processes. */
@Tag("cluster")
@Execution(ExecutionMode.SAME_THREAD)
class ClusterIT {
    @TempDir
    static Path folder;

    private static FlinkCluster cluster;

    @BeforeAll
    static void startCluster() throws Exception {
        cluster = new FlinkCluster(folder, System.getProperty("expected.flink"));
        assertThat(cluster.get("/overview").path("flink-version").asText())
                .isEqualTo(System.getProperty("expected.flink"));
    }

    @AfterAll
    static void stopCluster() {
        cluster.close();
    }

    @Test
    void hotItemsPrintsItsTable() throws Exception {
        Path report = folder.resolve("hot-items.html");

        assertThat(cluster.run("jobs.jar", HotItemsJob.class, "--report", report.toString()))
                .containsSequence(HotItemsJobTest.expectedRows())
                .contains("Lag report for UserBehavior.timestamp");
        assertThat(report).content(UTF_8).contains("<dd>12,000</dd>");
    }

    @Test
    void theRuntimeStillWorksWhenItsPackagesAreRelocated() throws Exception {
        try (ZipFile jar =
                new ZipFile(FlinkCluster.exampleJar("jobs-relocated.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("moved/Triage.class")
                    .doesNotContain("dev/tidemark/Triage.class");
        }

        Path log = Files.writeString(folder.resolve("one.log"), "h - - [05/Mar/2024:10:00:01 +0000] \"GET /\" 404 0");

        assertThat(cluster.run("jobs-relocated.jar", HotItemsJob.class))
                .containsSequence(HotItemsJobTest.expectedRows());
        assertThat(cluster.run("jobs-relocated.jar", AccessLogJob.class, log.toString()))
                .endsWith("2024-03-05T10:00:00Z\t1\t1");
    }

    @Test
    void aRealLogGivesTheKnownTable() throws Exception {
        Path report = folder.resolve("access.html");

        assertThat(cluster.run(
                        "jobs.jar",
                        AccessLogJob.class,
                        Flink.data("access.log").toString(),
                        "--report",
                        report.toString()))
                .isEqualTo(Files.readAllLines(Flink.data("access-per-minute.tsv")));
        assertThat(report).content(UTF_8).contains("<dd>10,000</dd>");
    }

    @Test
    void anEmptyLogGetsOneClearLine() throws Exception {
        Path empty = Files.createFile(folder.resolve("empty.log"));
        try (JavaProcess client = cluster.submit("jobs.jar", AccessLogJob.class, empty.toString())) {
            assertThat(client.awaitExit()).isEqualTo(2);
            assertThat(client.log().strip()).endsWith("empty.log: it is empty.").doesNotContain("at dev.tidemark");
        }
    }

    @Test
    void aMissingLogGetsOneClearLine() throws Exception {
        try (JavaProcess client = cluster.submit("jobs.jar", AccessLogJob.class, "absent.log")) {
            assertThat(client.awaitExit()).isEqualTo(2);
            assertThat(client.log().strip())
                    .endsWith("\nCannot read absent.log: no such file.")
                    .doesNotContain("at dev.tidemark");
        }
    }

    @Test
    void settingsComeFromTheCommandLineAndMetricsAreOfAllSplitsTogether() throws Exception {
        List<String> partition = List.of(
                Views.at(null),
                Views.at("2099-01-01T00:00:00Z"),
                Views.at("2024-03-05T10:00:19Z"),
                Views.at("2024-03-05T10:00:30Z"),
                Views.at("never"),
                Views.at(""));
        // Two subtasks have two partitions each.
        Map<String, Long> perSubtask =
                Map.of("numInvalidRecords", 8L, "numOutliers", 2L, "numLateRecords", 4L, "maxLatenessMillis", 41_000L);
        List<String> overrides =
                List.of("-Dtidemark.max-lag=1min", "-D", "tidemark.views.max-lag=7s", "-Dtidemark.guard=on");
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("metered", Collections.nCopies(4, List.of(Views.at("2024-03-05T10:01:00Z"))));
        try (JavaProcess client =
                cluster.submit(overrides, "jobs.jar", PageViewsJob.class, kafka.address(), "metered")) {
            client.await("the first records to count", () -> sourceHasWatermark(0) && sourceHasWatermark(1));
            for (int i = 0; i < 4; i++) {
                kafka.send("metered", i, partition);
            }
            client.await(
                    "the metrics " + perSubtask,
                    () -> metricsOfSource(0, ".eventTime.").entrySet().containsAll(perSubtask.entrySet())
                            && metricsOfSource(1, ".eventTime.").entrySet().containsAll(perSubtask.entrySet()));
        }

        assertThat(cluster.taskManagerLog())
                .contains("PageView.time: 1 record was 41 s behind; maxLag is 7 s")
                .containsOnlyOnce("override the strategy's own: tidemark.views.max-lag = \"7s\"")
                .doesNotContainPattern("Name collision.*eventTime");
    }

    @Test
    void flinkReportsHowFarBehindRecordsAre() throws Exception {
        Random random = new Random(1);
        Instant start = Instant.parse("2024-03-05T10:00:00Z");
        List<String> views = new ArrayList<>();
        long[] behind = new long[20_000];
        long newest = 0;
        for (int i = 0; i < behind.length; i++) {
            long time = i - (i < 100 || random.nextBoolean() ? 0 : (long) (1500 * random.nextExponential()));
            newest = Math.max(newest, time);
            behind[i] = newest - time;
            views.add(Views.at(start.plusMillis(time).toString()));
        }
        Arrays.sort(behind);
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("behind", List.of(views, views));

        try (JavaProcess client = cluster.submit("jobs.jar", PageViewsJob.class, kafka.address(), "behind")) {
            long furthest = behind[behind.length - 1];
            client.await("the 99.9th percentile " + behind[19_979], () -> {
                Map<String, Long> metrics = metricsOfSource(0, ".eventTime.");
                return metrics.getOrDefault("behindMillis_max", 0L) == furthest
                        && Math.abs(metrics.getOrDefault("behindMillis_p999", 0L) - behind[19_979])
                                <= behind[19_979] / 20;
            });
        }
    }

    /** They outlive their clients, and would share the slots and be mistaken for each other. */
    @AfterEach
    void cancelEndlessJobs() throws Exception {
        for (JsonNode job : cluster.get("/jobs/overview").path("jobs")) {
            if (job.path("state").asText().equals("RUNNING")) {
                cluster.cancel(job.path("jid").asText());
            }
        }
    }

    private static boolean sourceHasWatermark(int subtask) throws Exception {
        return metricsOfSource(subtask, "views.currentOutputWatermark").getOrDefault("currentOutputWatermark", 0L) > 0;
    }

    private static Map<String, Long> metricsOfSource(int subtask, String partOfId) throws Exception {
        Map<String, Long> metrics = new HashMap<>();
        for (JsonNode job : cluster.get("/jobs/overview").path("jobs")) {
            if (job.path("name").asText().equals("Page views")
                    && job.path("state").asText().equals("RUNNING")) {
                String path = "/jobs/" + job.path("jid").asText();
                path += "/vertices/"
                        + cluster.get(path).path("vertices").path(0).path("id").asText() + "/subtasks/" + subtask
                        + "/metrics";
                for (String id : cluster.get(path).findValuesAsText("id")) {
                    if (id.contains(partOfId)) {
                        metrics.put(
                                id.substring(id.lastIndexOf('.') + 1),
                                cluster.get(path + "?get=" + id)
                                        .path(0)
                                        .path("value")
                                        .asLong());
                    }
                }
            }
        }
        return metrics;
    }
}
