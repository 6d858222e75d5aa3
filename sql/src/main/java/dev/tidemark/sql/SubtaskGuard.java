package dev.tidemark.sql;

import dev.tidemark.EventTimeStrategy;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.table.data.RowData;
import org.jspecify.annotations.Nullable;

/** Puts the runtime's assigner and generators behind generators of rows, for one subtask. */
final class SubtaskGuard {
    private final LocalClock clock;
    private final EventTimeStrategy<Long> strategy;
    private final TimestampAssigner<Long> assigner;

    SubtaskGuard(
            GuardedTable table,
            Duration idleness,
            boolean emitsOnEvent,
            TimestampAssignerSupplier.@Nullable Context context) {
        this.clock = table.newClock();
        this.strategy = table.strategy(clock, idleness, emitsOnEvent);
        this.assigner = strategy.createTimestampAssigner(context);
    }

    WatermarkGenerator<RowData> createGenerator(
            PlannerStrategy.Clause clause, WatermarkGeneratorSupplier.Context context) {
        return new RowWatermarks(clause, strategy.createWatermarkGenerator(context));
    }

    /** It assigns each row's time itself, because in SQL a record's timestamp stays the source's. */
    private final class RowWatermarks implements WatermarkGenerator<RowData> {
        private final PlannerStrategy.Clause clause;
        private final WatermarkGenerator<Long> guarded;
        private final SqlOutput output = new SqlOutput();

        RowWatermarks(PlannerStrategy.Clause clause, WatermarkGenerator<Long> guarded) {
            this.clause = clause;
            this.guarded = guarded;
        }

        @Override
        public void onEvent(RowData row, long stamp, WatermarkOutput flinks) {
            Long value = clause.valueFor(row);
            guarded.onEvent(value, assigner.extractTimestamp(value, clock.toLocal(stamp)), output.to(flinks));
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput flinks) {
            guarded.onPeriodicEmit(output.to(flinks));
        }
    }

    /** SQL's watermark is the time less the interval, without the further millisecond of the DataStream API. */
    private static final class SqlOutput implements WatermarkOutput {
        @SuppressWarnings("NullAway.Init") // It is set before each use.
        private WatermarkOutput flinks;

        SqlOutput to(WatermarkOutput target) {
            flinks = target;
            return this;
        }

        @Override
        public void emitWatermark(Watermark watermark) {
            long time = watermark.getTimestamp();
            flinks.emitWatermark(time == Long.MIN_VALUE ? watermark : new Watermark(time + 1));
        }

        @Override
        public void markIdle() {
            flinks.markIdle();
        }

        @Override
        public void markActive() {
            flinks.markActive();
        }
    }
}
