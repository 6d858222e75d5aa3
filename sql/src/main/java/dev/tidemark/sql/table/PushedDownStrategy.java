package dev.tidemark.sql.table;

import static java.util.Objects.requireNonNull;

import dev.tidemark.sql.guard.ColumnGuard;
import dev.tidemark.sql.guard.TimeColumn;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.table.data.RowData;
import org.jspecify.annotations.Nullable;

/**
 * What a source gets in place of the planner's strategy. Each subtask has its own copy.
 *
 * <p>The assigner finds each row's time, because it alone sees a row before the operators that may fail on it.
 */
final class PushedDownStrategy implements WatermarkStrategy<RowData> {
    private static final long serialVersionUID = 1L;

    private final PlannerStrategy planned;
    private final TimeColumn column;
    private final @Nullable Duration quiet;
    private final boolean isGuardOn;

    private transient TimestampAssignerSupplier.@Nullable Context assignersContext;
    private transient PlannerStrategy.@Nullable Clause clause;
    private transient @Nullable ColumnGuard guard;

    PushedDownStrategy(
            WatermarkStrategy<RowData> planned, TimeColumn column, @Nullable Duration quiet, boolean isGuardOn) {
        this.planned = new PlannerStrategy(planned);
        this.column = column;
        this.quiet = quiet;
        this.isGuardOn = isGuardOn;
    }

    @Override
    public TimestampAssigner<RowData> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        ColumnGuard.claim(context.getMetricGroup());
        assignersContext = context;
        clause = null;
        guard = null;
        TimestampAssigner<RowData> planners = planned.withoutIdleness.createTimestampAssigner(context);
        return (row, stamp) -> {
            // Batch mode makes no generator.
            if (clause != null && guard != null) {
                guard.onRow(clause.valueFor(row), stamp, row.getRowKind());
            }
            return planners.extractTimestamp(row, stamp);
        };
    }

    @Override
    public WatermarkGenerator<RowData> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        if (guard == null) {
            clause = planned.open(context);
            guard = new ColumnGuard(
                    column,
                    requireNonNull(assignersContext).getMetricGroup(),
                    planned.idleness,
                    quiet,
                    clause.emitsOnEvent,
                    isGuardOn);
        }
        return guard.createGenerator(context);
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return planned.withoutIdleness.getAlignmentParameters();
    }
}
