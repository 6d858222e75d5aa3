package dev.tidemark.it.testing;

/** A table {@code t} of each kind that the tests use, with three queries on it. It needs no data to be planned. */
public enum TableKind {
    DATAGEN("'connector' = 'datagen', 'scan.parallelism' = '3'"),
    INPUT_FORMAT("'connector' = 'numbers'"),
    FILE("'connector' = 'filesystem', 'format' = 'csv', 'path' = 'target/none'"),
    MONITORED_FILE(FILE.options + ", 'source.monitor-interval' = '1 min'"),
    CHANGES_IN_A_FILE(FILE.options.replace("csv", "debezium-json")),
    SCRIPTED_UPSERTS("'connector' = 'scripted', 'scripts' = '0-0-0-0-0'"),
    KAFKA("'connector' = 'kafka', 'topic' = 't', 'format' = 'csv', 'properties.bootstrap.servers' = '127.0.0.1:9092',"
            + " 'scan.startup.mode' = 'earliest-offset'"),
    ALIGNED_KAFKA(KAFKA.options + ", 'scan.watermark.alignment.group' = 'all',"
            + " 'scan.watermark.alignment.max-drift' = '7 s', 'scan.watermark.idle-timeout' = '1 s'"),
    CHANGES_IN_KAFKA(KAFKA.options.replace("csv", "debezium-json")),
    KAFKA_UPSERTS("'connector' = 'upsert-kafka', 'topic' = 't', 'key.format' = 'csv', 'value.format' = 'csv',"
            + " 'properties.bootstrap.servers' = '127.0.0.1:9092'");

    private final String options;

    TableKind(String options) {
        this.options = options;
    }

    private boolean hasKey() {
        return options.matches(".*(debezium|upsert|scripted).*");
    }

    /** With the module, it has every default that could change a plan. */
    public Sql create(boolean loadsModule) {
        Sql sql = newSql();
        if (loadsModule) {
            sql.execute("LOAD MODULE tidemark WITH ('zone' = 'Asia/Shanghai', 'advance-when-quiet' = '1 min');");
        }
        return createIn(sql, options);
    }

    /** With no module. */
    public Sql createWithConnector() {
        return createIn(newSql(), options.replace("'connector' =", "'connector' = 'tidemark', 'tidemark.connector' ="));
    }

    private static Sql newSql() {
        return new Sql(false, 2, "table.exec.uid.generation", "ALWAYS", "table.exec.source.idle-timeout", "5 s");
    }

    private Sql createIn(Sql sql, String connector) {
        return sql.execute(
                "CREATE TABLE t (k BIGINT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND%s) WITH (%s)"
                        .formatted(hasKey() ? ", PRIMARY KEY (k) NOT ENFORCED" : "", connector),
                "CREATE TABLE nowhere (n BIGINT) WITH ('connector' = 'blackhole')");
    }

    public String insert() {
        return """
                INSERT INTO nowhere SELECT COUNT(*) FROM t GROUP BY TUMBLE(ts, INTERVAL '1' SECOND)
                UNION ALL SELECT k FROM t WHERE k > 5 UNION ALL SELECT k FROM t WHERE k < 3""" + (hasKey() ? " UNION ALL SELECT v.k FROM t JOIN t FOR SYSTEM_TIME AS OF t.ts v ON t.k = v.k" : "");
    }
}
