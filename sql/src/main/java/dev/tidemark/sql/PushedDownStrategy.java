package dev.tidemark.sql;

import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.table.data.RowData;
import org.jspecify.annotations.Nullable;

/** What a source with watermark pushdown gets in place of the planner's strategy. Each subtask has its own copy. */
final class PushedDownStrategy implements WatermarkStrategy<RowData> {
    private static final long serialVersionUID = 1L;

    private final GuardedTable table;
    private final PlannerStrategy planned;

    private transient TimestampAssignerSupplier.@Nullable Context assignersContext;
    private transient @Nullable SubtaskGuard guard;

    PushedDownStrategy(GuardedTable table, PlannerStrategy planned) {
        this.table = table;
        this.planned = planned;
    }

    @Override
    public TimestampAssigner<RowData> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        assignersContext = context;
        guard = null;
        return planned.withoutIdleness.createTimestampAssigner(context);
    }

    @Override
    public WatermarkGenerator<RowData> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        PlannerStrategy.Clause clause = planned.open(context);
        if (guard == null) {
            guard = new SubtaskGuard(table, planned.idleness, clause.emitsOnEvent, assignersContext);
        }
        return guard.createGenerator(clause, context);
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return planned.withoutIdleness.getAlignmentParameters();
    }
}
