package dev.tidemark.sql;

import java.util.Map;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.catalog.ResolvedCatalogTable;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.factories.DynamicTableFactory;
import org.apache.flink.table.factories.FactoryUtil;

/** Hands a table to its own connector, as the planner would, but without the options that only Tidemark knows. */
final class Connectors {
    private Connectors() {}

    static DynamicTableSource source(DynamicTableFactory.Context context) {
        try {
            return FactoryUtil.createDynamicTableSource(
                    null,
                    context.getObjectIdentifier(),
                    plainTable(context),
                    TableOptions.others(context.getEnrichmentOptions()),
                    context.getConfiguration(),
                    context.getClassLoader(),
                    context.isTemporary());
        } catch (ValidationException e) {
            if (!context.getCatalogTable().getOptions().containsKey(FactoryUtil.CONNECTOR.key())) {
                throw new ValidationException(
                        "The table has no 'connector'. If its catalog supplies one, Flink does not let a module reach that"
                                + " in a compiled plan, or where it merges two scans of a table. For the first, run UNLOAD"
                                + " MODULE tidemark. For the second, set 'table.optimizer.reuse-source-enabled' to 'false'.",
                        e.getCause());
            }
            throw unwrapped(e);
        }
    }

    static DynamicTableSink sink(DynamicTableFactory.Context context) {
        try {
            return FactoryUtil.createDynamicTableSink(
                    null,
                    context.getObjectIdentifier(),
                    plainTable(context),
                    TableOptions.others(context.getEnrichmentOptions()),
                    context.getConfiguration(),
                    context.getClassLoader(),
                    context.isTemporary());
        } catch (ValidationException e) {
            throw unwrapped(e);
        }
    }

    private static ResolvedCatalogTable plainTable(DynamicTableFactory.Context context) {
        ResolvedCatalogTable table = context.getCatalogTable();
        Map<String, String> others = TableOptions.others(table.getOptions());
        // Not every catalog's table can be copied.
        return others.size() == table.getOptions().size() ? table : table.copy(others);
    }

    /** The planner will wrap the cause in the same words once more. */
    private static RuntimeException unwrapped(ValidationException failure) {
        return failure.getCause() instanceof RuntimeException ? (RuntimeException) failure.getCause() : failure;
    }
}
