package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.Logged;
import dev.tidemark.it.testing.Sql;
import dev.tidemark.it.testing.TableKind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Flink 1 has neither lineage in its graphs nor the connector {@code dynamic-kafka}. */
class SqlOnFlink2IT {
    private static List<String> lineage(TableKind kind, boolean loadsModule) {
        Sql sql = kind.create(loadsModule);
        sql.tables.createStatementSet().addInsertSql(kind.insert()).attachAsDataStream();
        return sql.env.getStreamGraph().getLineageGraph().sources().stream()
                .flatMap(source -> source.datasets().stream())
                .map(dataset -> dataset.namespace() + " " + dataset.name() + " "
                        + dataset.facets().keySet())
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void lineageIsTheSameWithAndWithoutTheModule(TableKind kind) {
        assertThat(lineage(kind, true)).isEqualTo(lineage(kind, false));
    }

    @Test
    void andAFileTableHasSome() {
        assertThat(lineage(TableKind.FILE, true)).hasSize(1);
    }

    @Test
    void aDynamicKafkaTableIsWarnedOfSilenceThatNothingConfirms() {
        Logged logged = new Logged("many_clusters");

        new Sql(true, 1).execute("""
                CREATE TABLE many_clusters (ts TIMESTAMP(3), WATERMARK FOR ts AS ts) WITH (
                  'connector' = 'dynamic-kafka', 'stream-ids' = 't', 'metadata-service' = 'single-cluster',
                  'metadata-service.cluster-id' = 'one', 'properties.bootstrap.servers' = '127.0.0.1:9092',
                  'scan.startup.mode' = 'earliest-offset', 'format' = 'csv', 'tidemark.advance-when-quiet' = '1 min')""").lines("SELECT * FROM many_clusters");

        assertThat(logged.warnings()).singleElement().asString().contains("An outage looks like one here");
    }
}
