package dev.tidemark.benchmark;

import dev.tidemark.it.servers.KafkaBroker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.types.Row;
import org.apache.flink.util.CloseableIterator;

/** Counts the rows of a table in windows, guarded or not. */
final class SqlBenchmark {
    private static final String PLAIN_CLAUSE = "ts - INTERVAL '10' SECOND";

    private final String options;

    private final String guardedClause;
    private final boolean usesConnector;

    private SqlBenchmark(String guardedClause, String options) {
        this(guardedClause, options, false);
    }

    private SqlBenchmark(String guardedClause, String options, boolean usesConnector) {
        this.usesConnector = usesConnector;
        this.guardedClause = guardedClause;
        this.options = options;
    }

    /** The source makes a watermark for each partition. */
    static SqlBenchmark onKafka(KafkaBroker kafka, String topic) {
        return new SqlBenchmark(
                PLAIN_CLAUSE,
                "'connector' = 'kafka', 'topic' = '" + topic + "', 'properties.bootstrap.servers' = '" + kafka.address()
                        + "', 'scan.startup.mode' = 'earliest-offset', 'scan.bounded.mode' = 'latest-offset'");
    }

    /** The same table, guarded by the connector and with no module. */
    SqlBenchmark throughConnector() {
        return new SqlBenchmark(guardedClause, options, true);
    }

    /** An operator after the source makes the watermarks. */
    static SqlBenchmark onFile(Path file) throws IOException {
        Files.write(
                file,
                LongStream.range(0, KafkaBenchmark.RECORDS)
                        .mapToObj(i -> Long.toString(Inputs.LONG_AGO.toEpochMilli() + i))
                        .toList());
        return new SqlBenchmark(
                "GUARDED_WATERMARK(ts, INTERVAL '10' SECOND)",
                "'connector' = 'filesystem', 'path' = '" + file.toUri() + "'");
    }

    /** In million rows a second, from when the job has been submitted to its last result. */
    @SuppressWarnings("try") // Flink's interface declares what close() throws.
    double rate(boolean isGuarded) throws Exception {
        TableEnvironment tables = StreamTableEnvironment.create(JobBenchmark.environment());
        if (isGuarded && !usesConnector) {
            tables.executeSql("LOAD MODULE tidemark");
        }
        String connector = isGuarded && usesConnector
                ? options.replace("'connector' =", "'connector' = 'tidemark', 'tidemark.connector' =")
                : options;
        tables.executeSql(
                "CREATE TABLE events (millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3)," + " WATERMARK FOR ts AS "
                        + (isGuarded ? guardedClause : PLAIN_CLAUSE) + ") WITH ('format' = 'csv', " + connector + ")");
        long counted = 0;
        try (CloseableIterator<Row> windows = tables.executeSql("""
                SELECT COUNT(*) FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(ts), INTERVAL '1' MINUTE))
                GROUP BY window_start, window_end""").collect()) {
            long start = System.nanoTime();
            while (windows.hasNext()) {
                counted += windows.next().<Long>getFieldAs(0);
            }
            if (counted != KafkaBenchmark.RECORDS) {
                throw new IllegalStateException("The job counted " + counted + " rows");
            }
            return (double) counted * 1000 / (double) (System.nanoTime() - start);
        }
    }
}
