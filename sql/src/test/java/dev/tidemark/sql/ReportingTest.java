package dev.tidemark.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Log;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Metric;
import org.apache.flink.metrics.MetricConfig;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.reporter.MetricReporter;
import org.apache.flink.metrics.reporter.MetricReporterFactory;
import org.apache.flink.table.api.TableEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a running job tells of a table's times. */
public class ReportingTest {
    private static final Map<String, Metric> METRICS = new ConcurrentHashMap<>();

    @RegisterExtension
    final Log log = new Log();

    @Test
    void wrongTimesAreCountedAndLoggedInSqlsOwnWords() throws Exception {
        Configuration config = new Configuration();
        Stream.of("rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host", "taskmanager.host")
                .forEach(key -> config.setString(key, "127.0.0.1"));
        config.setString("parallelism.default", "1");
        config.setString("metrics.reporter.test.factory.class", Reporter.class.getName());
        TableEnvironment tables = TableEnvironment.create(config);
        tables.executeSql("LOAD MODULE tidemark");
        tables.executeSql("""
                CREATE TABLE clicks (
                  n BIGINT,
                  ts AS TO_TIMESTAMP_LTZ(CASE n WHEN 2 THEN NULL WHEN 3 THEN 4102444800000
                                                WHEN 400 THEN 1709632700000 ELSE 1709632800000 + n END, 3),
                  WATERMARK FOR ts AS ts - INTERVAL '5' SECOND
                ) WITH ('connector' = 'datagen', 'rows-per-second' = '100',
                        'fields.n.kind' = 'sequence', 'fields.n.start' = '1', 'fields.n.end' = '400')""");
        tables.executeSql("CREATE TABLE nowhere (n BIGINT) WITH ('connector' = 'blackhole', 'tidemark.guard' = 'off')");

        tables.executeSql("INSERT INTO nowhere SELECT n FROM clicks").await();

        assertThat(List.of("numInvalidRecords", "numOutliers", "numLateRecords"))
                .allSatisfy(name -> assertThat(((Counter) METRICS.get(name)).getCount())
                        .as(name)
                        .isOne());
        assertThat(log.lines())
                .anyMatch(line ->
                        line.contains("went on without moving the watermark. The latest: clicks.ts: the time is null"))
                .anyMatch(line -> line.contains("behind; the WATERMARK interval is 5 s"))
                .noneMatch(line -> line.contains("maxLag") || line.contains("sideOutputLateData"));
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
