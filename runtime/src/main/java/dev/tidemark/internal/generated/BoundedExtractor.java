package dev.tidemark.internal.generated;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.GuardedStrategy;
import dev.tidemark.internal.strategy.OldApiAssigner;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor;
import org.jspecify.annotations.Nullable;

/** The base of generated extractors with a lag. It serves Flink 2 in the way that {@link AscendingExtractor} does. */
public abstract class BoundedExtractor<T> extends BoundedOutOfOrdernessTimestampExtractor<T> {
    private static final long serialVersionUID = 1L;

    private final GuardedStrategy<T> strategy;
    private transient @Nullable OldApiAssigner<T> assigner;

    protected BoundedExtractor(EventTimeStrategy<T> strategy) {
        super(Duration.ofMillis(flinksLag(strategy)));
        this.strategy = GuardedStrategy.from(strategy);
    }

    /** Flink 2 has no {@code Time}, and a constructor's body is linked only when it runs. */
    @SuppressWarnings("deprecation")
    protected BoundedExtractor(EventTimeStrategy<T> strategy, UpToFlink118 choice) {
        super(org.apache.flink.streaming.api.windowing.time.Time.milliseconds(flinksLag(strategy)));
        this.strategy = GuardedStrategy.from(strategy);
    }

    /** The old watermark is max - lag. With no lag, the second of two records at one instant would be late. */
    private static long flinksLag(EventTimeStrategy<?> strategy) {
        return Math.max(1, GuardedStrategy.from(strategy).maxLag().toMillis());
    }

    @Override
    public final long extractTimestamp(T event) {
        if (assigner == null) {
            assigner = new OldApiAssigner<>(strategy);
        }
        return assigner.timestampOf(event);
    }

    @Override
    public final long getMaxOutOfOrdernessInMillis() {
        return strategy.maxLag().toMillis();
    }

    /** Called by Flink 2. */
    public final TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        return strategy.createTimestampAssigner(context);
    }

    /** Called by Flink 2. */
    public final WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        return strategy.createWatermarkGenerator(context);
    }

    /** Picks the constructor for releases in which Flink's extractor takes no {@code Duration}. */
    public enum UpToFlink118 {
        LAG_AS_TIME
    }
}
