package dev.tidemark.sql.table;

import java.util.Collections;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;

/**
 * Flink finds this for {@code 'connector' = 'tidemark'}, also in a catalog that keeps its tables from modules. It guards
 * the connector that {@code 'tidemark.connector'} names.
 */
public final class TidemarkConnector extends FactoryWithoutOptions
        implements DynamicTableSourceFactory, DynamicTableSinkFactory {
    /** Whether a module would be asked depends on the catalog and the statement, so its defaults never apply. */
    @Override
    public DynamicTableSource createDynamicTableSource(Context context) {
        return new TableGuard(Options.ofModule(Collections.emptyMap()), null).sourceFor(context);
    }

    @Override
    public DynamicTableSink createDynamicTableSink(Context context) {
        return Connectors.sink(context);
    }
}
