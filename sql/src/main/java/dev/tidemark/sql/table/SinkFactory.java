package dev.tidemark.sql.table;

import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.factories.DynamicTableSinkFactory;

/** Lets a query write to a table that has Tidemark's options, which its connector would refuse. */
public final class SinkFactory extends FactoryWithoutOptions implements DynamicTableSinkFactory {
    @Override
    public DynamicTableSink createDynamicTableSink(Context context) {
        return Connectors.sink(context);
    }
}
