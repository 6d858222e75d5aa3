package dev.tidemark.sql.table;

import static java.util.Objects.requireNonNull;

import dev.tidemark.internal.text.Printable;
import dev.tidemark.sql.guard.TimeColumn;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.catalog.ResolvedSchema;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsWatermarkPushDown;
import org.apache.flink.table.factories.DynamicTableFactory.Context;
import org.apache.flink.types.RowKind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a table's source, and guards it if that is possible. If not, it says why, and what to write. */
final class TableGuard {
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");
    private static final int LONGEST_NAME = 200;

    private final Options defaults;

    /** Null for the connector, which the planner finds by itself when it merges two scans. */
    private final @Nullable ScanMerges merges;

    /** The planner makes a source again for every query. */
    private final Set<String> warnings = ConcurrentHashMap.newKeySet();

    TableGuard(Options defaults, @Nullable ScanMerges merges) {
        this.defaults = defaults;
        this.merges = merges;
    }

    DynamicTableSource sourceFor(Context context) {
        Options options = Options.ofTable(context.getCatalogTable().getOptions());
        DynamicTableSource plain = Connectors.source(context);
        DynamicTableSource source = guardIfPossible(plain, options, context);
        // Its connector would refuse the options, so the module must hear of a merge here too.
        return source == plain && merges != null && !options.isEmpty() && plain instanceof ScanTableSource
                ? GuardedSource.wrap(
                        (ScanTableSource) plain, UnaryOperator.identity(), UnaryOperator.identity(), merges)
                : source;
    }

    private DynamicTableSource guardIfPossible(DynamicTableSource source, Options options, Context context) {
        boolean isStreamed = source instanceof ScanTableSource
                && context.getConfiguration().get(ExecutionOptions.RUNTIME_MODE) != RuntimeExecutionMode.BATCH;
        if (!isStreamed || Connectors.belongsToItsCatalog(context)) {
            return source;
        }
        ResolvedSchema schema = context.getCatalogTable().getResolvedSchema();
        String table =
                "The table " + Printable.quote(context.getObjectIdentifier().asSummaryString(), LONGEST_NAME);
        if (schema.getWatermarkSpecs().isEmpty()) {
            refuseOptions(options, table + " has no WATERMARK clause.");
            return source;
        }
        WatermarkClause clause = new WatermarkClause(schema);
        String obstacle = obstacleTo(source, clause, context);
        if (obstacle == null) {
            return guard((ScanTableSource) source, clause, options, context, table);
        }
        if (clause.callsFunction) {
            String calls = table + " is guarded by GUARDED_WATERMARK alone, because " + obstacle + ".";
            refuseOptions(options, calls);
            if (!options.isGuardOn) {
                throw new ValidationException(calls + " To turn that off, subtract the interval in its place.");
            }
            return source;
        }
        String message = table + " is not guarded, because " + obstacle + ". To guard it, write "
                + clause.withFunction(isChangelog((ScanTableSource) source)) + ".";
        refuseOptions(options, message);
        if (options.isGuardOn && defaults.requiresGuard) {
            throw new ValidationException(
                    message + " The module has 'require-guard'. To read the table as it is, give it"
                            + " 'tidemark.guard' = 'off'.");
        }
        if (options.isGuardOn) {
            warnOnce(message + " Until then, it runs as it would without Tidemark.");
        }
        return source;
    }

    /** Why the table cannot be guarded as it is, or null if it can. */
    private @Nullable String obstacleTo(DynamicTableSource source, WatermarkClause clause, Context context) {
        if (!(source instanceof SupportsWatermarkPushDown)) {
            return "its connector has no watermark pushdown";
        }
        if (clause.interval == null) {
            return "its watermark is not its time column, or that less an INTERVAL of days to seconds";
        }
        if (merges != null && !ScanMerges.canTellOf(source)) {
            return "the module would lose sight of it if Flink merged two of its scans, which 'connector' = 'tidemark'"
                    + " does not";
        }
        return PlannerStrategy.isReadable(context.getClassLoader())
                ? null
                : "this Flink release keeps its watermarks in a way that Tidemark does not know";
    }

    private static void refuseOptions(Options options, String finding) {
        if (options.quiet != null || options.zone() != null) {
            throw new ValidationException(finding
                    + " Its 'tidemark.zone' and 'tidemark.advance-when-quiet' cannot apply," + " so remove them.");
        }
    }

    private DynamicTableSource guard(
            ScanTableSource source, WatermarkClause clause, Options options, Context context, String table) {
        if (options.zone() != null && !clause.isLocal()) {
            throw new ValidationException(
                    table + " has 'tidemark.zone', but a TIMESTAMP_LTZ is an instant already and is"
                            + " never shifted. Remove the option.");
        }
        TimeColumn column = TimeColumn.ofTable(
                context.getObjectIdentifier().getObjectName() + "." + clause.column.getName(),
                requireNonNull(clause.interval),
                clause.isLocal(),
                options.zone() == null ? defaults.zone() : options.zone(),
                isChangelog(source));
        Duration quiet = options.quiet == null ? defaults.quiet : options.quiet;
        return GuardedSource.wrap(
                source,
                planned -> new PushedDownStrategy(planned, column, quiet, options.isGuardOn),
                provider -> quiet == null
                        ? provider
                        : ConfirmedByKafka.ifPossible(
                                provider,
                                () -> warnOnce(table + " has advance-when-quiet, but only the connectors 'kafka' and"
                                        + " 'upsert-kafka' can confirm a silence. An outage looks like one here, and rows"
                                        + " that it holds up for longer than the setting are late.")),
                merges);
    }

    private static boolean isChangelog(ScanTableSource source) {
        return !source.getChangelogMode().containsOnly(RowKind.INSERT);
    }

    private void warnOnce(String message) {
        if (warnings.add(message)) {
            LOG.warn("{}", message);
        }
    }
}
