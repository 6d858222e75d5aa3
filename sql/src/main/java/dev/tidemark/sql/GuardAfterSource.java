package dev.tidemark.sql;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.util.PausableRelativeClock;
import org.apache.flink.streaming.api.transformations.PhysicalTransformation;
import org.apache.flink.table.catalog.Column;
import org.apache.flink.table.connector.ParallelismProvider;
import org.apache.flink.table.connector.ProviderContext;
import org.apache.flink.table.connector.source.DataStreamScanProvider;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.data.RowData;

/**
 * Serves a source that has no watermark pushdown. Flink gives such a source one watermark for all splits, from an
 * operator after it. This puts a {@link GuardOperator} in that place.
 */
final class GuardAfterSource implements DataStreamScanProvider {
    private final ScanTableSource.ScanRuntimeProvider provider;
    private final TypeInformation<RowData> type;
    private final boolean isInsertOnly;
    private final GuardedTable table;
    private final PlannerStrategy planned;

    GuardAfterSource(
            ScanTableSource.ScanRuntimeProvider provider,
            TypeInformation<RowData> type,
            boolean isInsertOnly,
            GuardedTable table,
            PlannerStrategy planned) {
        this.provider = provider;
        this.type = type;
        this.isInsertOnly = isInsertOnly;
        this.table = table;
        this.planned = planned;
    }

    static void requirePossible(Column time) throws CannotGuard {
        try {
            requireNonNull(PausableRelativeClock.class);
        } catch (NoClassDefFoundError e) {
            throw new CannotGuard("a connector without watermark pushdown needs Flink 1.20.1 or later for that");
        }
        if (time instanceof Column.ComputedColumn
                && UserFunctions.mayDifferInASource(((Column.ComputedColumn) time).getExpression())) {
            throw new CannotGuard("its connector has no watermark pushdown, and its time comes from a function of yours"
                    + " that has an open method or is not deterministic");
        }
    }

    @Override
    public DataStream<RowData> produceDataStream(ProviderContext context, StreamExecutionEnvironment env) {
        DataStream<RowData> rows = SourceStreams.of(provider, context, env, table.name, type);
        Transformation<RowData> source = rows.getTransformation();
        // The planner gives its own uid and name to the last operator.
        context.generateUid("tidemark-source").ifPresent(source::setUid);
        Optional<Integer> own = configuredParallelism();
        own.ifPresent(source::setParallelism);

        DataStream<RowData> guarded = rows.transform("Watermarks", type, new GuardOperator(table, planned));
        ((PhysicalTransformation<RowData>) guarded.getTransformation()).setChainingStrategy(ChainingStrategy.ALWAYS);
        guarded.getTransformation()
                .setParallelism(own.isPresent() ? ExecutionConfig.PARALLELISM_DEFAULT : source.getParallelism(), false);
        return guarded;
    }

    private Optional<Integer> configuredParallelism() {
        return provider instanceof ParallelismProvider
                ? ((ParallelismProvider) provider).getParallelism()
                : Optional.empty();
    }

    /**
     * After a source with a parallelism of its own, Flink spreads the rows before it makes watermarks, and so does this.
     * A changelog must be spread by key, though. Told of the parallelism, the planner does that after the guard.
     */
    @Override
    public Optional<Integer> getParallelism() {
        return isInsertOnly ? Optional.empty() : configuredParallelism();
    }

    @Override
    public boolean isBounded() {
        return provider.isBounded();
    }
}
