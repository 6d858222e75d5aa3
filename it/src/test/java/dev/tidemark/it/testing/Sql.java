package dev.tidemark.it.testing;

import dev.tidemark.example.testing.Flink;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.types.Row;

/** A table environment on an embedded Flink in UTC, with or without the module. */
public final class Sql {
    public final StreamExecutionEnvironment env;
    public final StreamTableEnvironment tables;

    public Sql(boolean loadsModule, int parallelism, String... settings) {
        env = Flink.env(parallelism, settings);
        tables = StreamTableEnvironment.create(
                env,
                EnvironmentSettings.newInstance()
                        .withConfiguration((Configuration) env.getConfiguration())
                        .build());
        tables.getConfig().setLocalTimeZone(ZoneOffset.UTC);
        if (loadsModule) {
            tables.executeSql("LOAD MODULE tidemark");
        }
    }

    public Sql execute(String... statements) {
        Arrays.stream(statements).forEach(tables::executeSql);
        return this;
    }

    /** The query's changelog, in lines like {@code +I[1, a]}. */
    public DataStream<String> lines(String query) {
        return tables.toChangelogStream(tables.sqlQuery(query)).map(Row::toString);
    }

    public RunningJob start(String query) throws Exception {
        return new RunningJob(lines(query));
    }

    /** Runs a query on bounded tables. */
    public List<String> rows(String query) throws Exception {
        return rowsOf(Flink.collect(lines(query)));
    }

    /** The rows that are left after a changelog, sorted. */
    public static List<String> rowsOf(List<String> changelog) {
        List<String> rows = new ArrayList<>();
        for (String change : changelog) {
            String row = change.substring("+I[".length(), change.length() - 1);
            if (change.startsWith("+")) {
                rows.add(row);
            } else {
                rows.remove(row);
            }
        }
        return rows.stream().sorted().toList();
    }

    /** Counts the rows of a table in windows of a second on its column {@code ts}. */
    public static String countPerSecond(String table) {
        return "SELECT COUNT(*) FROM " + table + " WHERE ts IS NOT NULL GROUP BY TUMBLE(ts, INTERVAL '1' SECOND)";
    }

    /** The statement, with GUARDED_WATERMARK in its clause. */
    public static String withFunction(String createTable) {
        return createTable.replaceFirst("AS ts - (INTERVAL '\\d+' \\w+)", "AS GUARDED_WATERMARK(ts, $1)");
    }

    public static long sum(List<String> rows) {
        return rows.stream().mapToLong(Long::parseLong).sum();
    }

    public static long counted(RunningJob job) {
        return sum(rowsOf(job.lines()));
    }
}
