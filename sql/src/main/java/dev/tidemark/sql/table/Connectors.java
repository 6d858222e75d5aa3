package dev.tidemark.sql.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.catalog.ResolvedCatalogTable;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.factories.CatalogFactory;
import org.apache.flink.table.factories.DynamicTableFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.factories.Factory;
import org.apache.flink.table.factories.FactoryUtil;
import org.jspecify.annotations.Nullable;

/** Hands a table to its own connector, as the planner would, but without the options that only Tidemark knows. */
final class Connectors {
    private Connectors() {}

    static DynamicTableSource source(DynamicTableFactory.Context context) {
        try {
            return source(null, context);
        } catch (ValidationException e) {
            if (!belongsToItsCatalog(context)) {
                throw unwrapped(e);
            }
            return ofCatalog(context, e);
        }
    }

    /**
     * Such a table normally goes to its catalog's own factory. When the planner merges two scans or loads a compiled
     * plan, it asks a module first, and gives that no way to reach the catalog.
     */
    static boolean belongsToItsCatalog(DynamicTableFactory.Context context) {
        return !context.getCatalogTable().getOptions().containsKey(FactoryUtil.CONNECTOR.key());
    }

    /** Some catalogs, such as Paimon's, have a connector of their own name that can read their tables without them. */
    private static DynamicTableSource ofCatalog(DynamicTableFactory.Context context, ValidationException flinks) {
        List<Factory> factories = new ArrayList<>();
        ServiceLoader.load(Factory.class, context.getClassLoader()).forEach(factories::add);
        Set<String> catalogs = factories.stream()
                .filter(CatalogFactory.class::isInstance)
                .map(Factory::factoryIdentifier)
                .collect(Collectors.toSet());
        ValidationException failure = new ValidationException(
                "The table has no 'connector'. If its catalog supplies one, Flink does not let a module reach that in a"
                        + " compiled plan, or where it merges two scans of a table. For the first, run UNLOAD MODULE"
                        + " tidemark. For the second, set 'table.optimizer.reuse-source-enabled' to 'false'.",
                flinks.getCause());
        for (Factory factory : factories) {
            if (factory instanceof DynamicTableSourceFactory && catalogs.contains(factory.factoryIdentifier())) {
                try {
                    return source((DynamicTableSourceFactory) factory, context);
                } catch (ValidationException e) {
                    failure.addSuppressed(e);
                }
            }
        }
        throw failure;
    }

    private static DynamicTableSource source(
            @Nullable DynamicTableSourceFactory factory, DynamicTableFactory.Context context) {
        return FactoryUtil.createDynamicTableSource(
                factory,
                context.getObjectIdentifier(),
                plainTable(context),
                Options.others(context.getEnrichmentOptions()),
                context.getConfiguration(),
                context.getClassLoader(),
                context.isTemporary());
    }

    static DynamicTableSink sink(DynamicTableFactory.Context context) {
        try {
            return FactoryUtil.createDynamicTableSink(
                    null,
                    context.getObjectIdentifier(),
                    plainTable(context),
                    Options.others(context.getEnrichmentOptions()),
                    context.getConfiguration(),
                    context.getClassLoader(),
                    context.isTemporary());
        } catch (ValidationException e) {
            throw unwrapped(e);
        }
    }

    private static ResolvedCatalogTable plainTable(DynamicTableFactory.Context context) {
        ResolvedCatalogTable table = context.getCatalogTable();
        Map<String, String> others = Options.ofRealConnector(table.getOptions());
        // Not every catalog's table can be copied.
        return others.size() == table.getOptions().size() ? table : table.copy(others);
    }

    /** The planner will wrap the cause in the same words once more. */
    private static RuntimeException unwrapped(ValidationException failure) {
        return failure.getCause() instanceof RuntimeException ? (RuntimeException) failure.getCause() : failure;
    }
}
