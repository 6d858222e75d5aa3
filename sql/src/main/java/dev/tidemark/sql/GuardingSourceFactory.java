package dev.tidemark.sql;

import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.api.config.ExecutionConfigOptions;
import org.apache.flink.table.catalog.ResolvedSchema;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsWatermarkPushDown;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Flink asks this for every table's source, before it looks one up by its {@code 'connector'}. */
final class GuardingSourceFactory extends FactoryWithoutOptions implements DynamicTableSourceFactory {
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");

    private final Set<String> warnings = ConcurrentHashMap.newKeySet();

    private volatile boolean hasBeenNeeded;

    /** Whether any table so far has had a watermark or an option of ours. */
    boolean hasBeenNeeded() {
        return hasBeenNeeded;
    }

    @Override
    public DynamicTableSource createDynamicTableSource(Context context) {
        TableOptions options = new TableOptions(context.getCatalogTable().getOptions());
        DynamicTableSource source = Connectors.source(context);
        boolean hasWatermark = !context.getCatalogTable()
                .getResolvedSchema()
                .getWatermarkSpecs()
                .isEmpty();
        if (!hasWatermark && options.isEmpty()) {
            return source;
        }
        hasBeenNeeded = true;
        try {
            return options.isGuardOn ? guard(source, context, options) : source;
        } catch (CannotGuard e) {
            String message =
                    "The table " + Printable.quote(context.getObjectIdentifier().asSummaryString(), 200)
                            + " is not guarded, because " + e.getMessage() + ".";
            if (!options.isEmpty()) {
                throw new ValidationException(message + " Remove its 'tidemark.' options.");
            }
            if (warnings.add(message)) {
                LOG.warn("{} It runs as it would without the module.", message);
            }
            return source;
        }
    }

    private static DynamicTableSource guard(DynamicTableSource source, Context context, TableOptions options)
            throws CannotGuard {
        ResolvedSchema schema = context.getCatalogTable().getResolvedSchema();
        WatermarkClause clause = WatermarkClause.of(schema);
        if (!(source instanceof ScanTableSource)) {
            throw new CannotGuard("its connector serves only lookups");
        }
        PlannerStrategy.requireReadable(context.getClassLoader());
        if (!(source instanceof SupportsWatermarkPushDown)) {
            GuardAfterSource.requirePossible(clause.column);
        }
        Duration idleness = context.getConfiguration().get(ExecutionConfigOptions.TABLE_EXEC_SOURCE_IDLE_TIMEOUT);
        GuardedTable table = new GuardedTable(context.getObjectIdentifier().getObjectName(), clause, options, idleness);
        return GuardedSource.wrap((ScanTableSource) source, table, context.getPhysicalRowDataType());
    }
}
