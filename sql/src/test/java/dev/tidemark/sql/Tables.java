package dev.tidemark.sql;

import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.TableEnvironment;

/** Flink's own planner, with the module loaded. */
public final class Tables {
    /** It has watermark pushdown, and needs no broker to be planned. */
    public static final String KAFKA = "'connector' = 'kafka', 'topic' = 't', 'format' = 'csv',"
            + " 'properties.bootstrap.servers' = '127.0.0.1:9092', 'scan.startup.mode' = 'earliest-offset'";

    public static final String DATAGEN = "'connector' = 'datagen'";

    private Tables() {}

    public static TableEnvironment withModule(String options) {
        Configuration config = new Configuration();
        Stream.of("rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host", "taskmanager.host")
                .forEach(key -> config.setString(key, "127.0.0.1"));
        config.setString("parallelism.default", "1");
        config.setString("table.local-time-zone", "UTC");
        TableEnvironment tables = TableEnvironment.create(config);
        tables.executeSql("LOAD MODULE tidemark" + (options.isEmpty() ? "" : " WITH (" + options + ")"));
        return tables;
    }

    /** Makes the table {@code t}, and plans a query on it. */
    public static String plan(TableEnvironment tables, String columns, String options) {
        tables.executeSql("DROP TABLE IF EXISTS t");
        tables.executeSql("CREATE TABLE t (" + columns + ") WITH (" + options + ")");
        return tables.explainSql("SELECT * FROM t");
    }
}
