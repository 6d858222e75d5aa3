package dev.tidemark.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Log;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.Metric;
import org.apache.flink.metrics.MetricConfig;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.reporter.MetricReporter;
import org.apache.flink.metrics.reporter.MetricReporterFactory;
import org.apache.flink.table.api.TableEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a running job tells of a table's times. */
public class ReportingTest {
    private static final Map<String, Metric> METRICS = new ConcurrentHashMap<>();

    @RegisterExtension
    final Log log = new Log();

    private static TableEnvironment withMetrics() {
        TableEnvironment tables = Tables.withModule("");
        tables.getConfig().set("metrics.reporter.test.factory.class", Reporter.class.getName());
        tables.executeSql("CREATE TABLE nowhere (n BIGINT) WITH ('connector' = 'blackhole', 'tidemark.guard' = 'off')");
        return tables;
    }

    private static void run(String time) throws Exception {
        TableEnvironment tables = withMetrics();
        tables.executeSql("""
                CREATE TABLE clicks (n BIGINT, ts AS %s, WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND))
                WITH ('connector' = 'datagen', 'fields.n.kind' = 'sequence', 'fields.n.start' = '1', 'fields.n.end' = '400')
                """.formatted(time));
        tables.executeSql("INSERT INTO nowhere SELECT n FROM clicks").await();
    }

    @Test
    void wrongTimesAreCountedAndLoggedInSqlsOwnWords() throws Exception {
        run(
                "TO_TIMESTAMP_LTZ(CASE n WHEN 3 THEN 4102444800000 WHEN 400 THEN 1709632700000 ELSE 1709632800000 + n END, 3)");

        assertThat(List.of("numOutliers", "numLateRecords"))
                .allSatisfy(name -> assertThat(((Counter) METRICS.get(name)).getCount())
                        .as(name)
                        .isOne());
        assertThat(log.lines())
                .anyMatch(line -> line.contains("GUARDED_WATERMARK: 1 record was"))
                .anyMatch(line -> line.contains("behind; the WATERMARK interval is 5 s"))
                .noneMatch(line -> line.contains("maxLag") || line.contains("sideOutputLateData"));
    }

    @Test
    void whatIsPendingIsLoggedWhenTheJobEnds() throws Exception {
        run("TO_TIMESTAMP_LTZ(1709632800000 + IF(n > 100, -60000, n), 3)");

        assertThat(log.lines())
                .filteredOn(line -> line.contains("behind; the WATERMARK interval"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("1 record was"),
                        rest -> assertThat(rest).contains("299 records were"));
    }

    /** The file's last row leaps ahead, and no other comes to judge it. */
    @Test
    void theGaugesRunOnWhileNoRowComes(@TempDir Path folder) throws Exception {
        Files.write(
                folder.resolve("rows.csv"),
                LongStream.rangeClosed(1, 100)
                        .mapToObj(n -> "" + (1709632800000L + (n == 100 ? 3_600_000 : n)))
                        .toList());
        METRICS.clear();
        TableEnvironment tables = withMetrics();
        tables.executeSql("""
                CREATE TABLE clicks (n BIGINT, ts AS TO_TIMESTAMP_LTZ(n, 3), WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND))
                WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '%s', 'source.monitor-interval' = '1 h')
                """.formatted(folder.toUri()));
        JobClient job = tables.executeSql("INSERT INTO nowhere SELECT n FROM clicks")
                .getJobClient()
                .orElseThrow();
        try {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
            while (Math.min(gauge("heldMillis"), gauge("stalledMillis")) < 1000 && System.nanoTime() < deadline) {
                Thread.sleep(50);
            }

            assertThat(List.of(gauge("heldMillis"), gauge("stalledMillis"))).allMatch(millis -> millis >= 1000);
        } finally {
            job.cancel().get();
        }
    }

    private static long gauge(String name) {
        return METRICS.get(name) instanceof Gauge<?> gauge ? (Long) gauge.getValue() : 0;
    }

    @Test
    void secondsThatAreTakenForMillisecondsGetAWarningWithTheFix() throws Exception {
        run("TO_TIMESTAMP_LTZ(1709632800 + n, 3)");

        assertThat(log.lines())
                .filteredOn(line -> line.contains("WARN dev.tidemark"))
                .hasSize(2)
                .allSatisfy(line -> assertThat(line).contains("1970-01-20", "TO_TIMESTAMP_LTZ(x, 0)"));
    }

    /** A local time two hours after UTC's may be the present, and so the guard must follow it when most rows have it. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whereAZoneWouldHaveHelpedTheWarningSaysSo(boolean isLive) throws Exception {
        long start = isLive ? System.currentTimeMillis() : 1709632800000L;

        run("CAST(TO_TIMESTAMP_LTZ(%d + IF(n < 400, 7200000, 0), 3) AS TIMESTAMP(3))".formatted(start));

        assertThat(log.lines())
                .filteredOn(line -> line.contains("WARN dev.tidemark"))
                .singleElement()
                .matches(line -> line.contains("Declare it as a TIMESTAMP_LTZ") == isLive);
    }

    public static final class Reporter implements MetricReporter, MetricReporterFactory {
        @Override
        public MetricReporter createMetricReporter(Properties properties) {
            return this;
        }

        @Override
        public void notifyOfAddedMetric(Metric metric, String name, MetricGroup group) {
            if (group.getMetricIdentifier(name).contains(".eventTime.")) {
                METRICS.put(name, metric);
            }
        }

        @Override
        public void notifyOfRemovedMetric(Metric metric, String name, MetricGroup group) {}

        @Override
        public void open(MetricConfig config) {}

        @Override
        public void close() {}
    }
}
