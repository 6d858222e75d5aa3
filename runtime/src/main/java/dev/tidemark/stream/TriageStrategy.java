package dev.tidemark.stream;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidRecord;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.OutputTag;

/**
 * The first half of {@code Triage}. An assigner cannot drop a record, so this one leaves invalid records without a
 * timestamp, and {@link #splitter} takes them aside. Only {@code Triage} puts the two together.
 */
public final class TriageStrategy<T> implements WatermarkStrategy<T> {
    private static final long serialVersionUID = 1L;

    private final GuardedStrategy<T> strategy;

    public TriageStrategy(EventTimeStrategy<T> strategy) {
        this.strategy = GuardedStrategy.from(strategy);
    }

    /** The operator that must directly follow this strategy. */
    public ProcessFunction<T, T> splitter(OutputTag<InvalidRecord<T>> invalidTag) {
        return new TriageSplitter<>(strategy.reader(), invalidTag);
    }

    @Override
    public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        return strategy.createTriagingAssigner(new Reporter(strategy.settings(), context.getMetricGroup()));
    }

    @Override
    public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        WatermarkGenerator<T> generator = strategy.createWatermarkGenerator(context);
        return new WatermarkGenerator<>() {
            @Override
            public void onEvent(T event, long timestamp, WatermarkOutput output) {
                // Invalid records are not activity: a split that has nothing else must be able to go idle.
                if (timestamp != TimestampAssigner.NO_TIMESTAMP) {
                    generator.onEvent(event, timestamp, output);
                }
            }

            @Override
            public void onPeriodicEmit(WatermarkOutput output) {
                generator.onPeriodicEmit(output);
            }
        };
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return strategy.getAlignmentParameters();
    }
}
