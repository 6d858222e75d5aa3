package dev.tidemark.internal.flink;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.Reporter;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/**
 * The first half of {@code Triage}. An assigner cannot drop a record, so this one leaves invalid records without a
 * timestamp, and a {@link TriageSplitter} takes them aside. Only {@code Triage} puts the two together.
 */
public final class TriageStrategy<T> implements WatermarkStrategy<T> {
    private static final long serialVersionUID = 1L;

    private final GuardedStrategy<T> strategy;

    public TriageStrategy(EventTimeStrategy<T> strategy) {
        this.strategy = GuardedStrategy.from(strategy);
    }

    Settings<T> settings() {
        return strategy.settings();
    }

    @Override
    public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        Subtask subtask = Subtask.of(context.getMetricGroup());
        TimestampAssigner<T> assigner = strategy.createAssigner(subtask, true);
        if (!settings().hasHorizon()) {
            return assigner;
        }
        Reporter reporter = settings().reporter(subtask);
        Horizon horizon = new Horizon(settings());
        return (event, recordTimestamp) -> {
            long time = assigner.extractTimestamp(event, recordTimestamp);
            if (horizon.isBeyond(time)) {
                reporter.onInvalid(horizon.explain(time), ReadObserver.Outcome.SET_ASIDE_AS_OUTLIER);
                return TimestampAssigner.NO_TIMESTAMP;
            }
            return time;
        };
    }

    @Override
    public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        return strategy.createWatermarkGenerator(context);
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return strategy.getAlignmentParameters();
    }
}
