package dev.tidemark.internal.generated;

import static java.util.Objects.requireNonNull;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.generator.LateHandler;
import dev.tidemark.internal.strategy.GuardedStrategy;
import dev.tidemark.internal.strategy.OldApiAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated extractors with no lag.
 *
 * <p>On Flink 2 the superclass is a {@code WatermarkStrategy} whose splits would share one maximum. The two
 * {@code create…} methods override that there, and are never called on 1.20. Declaring the interface instead would
 * make {@code assignTimestampsAndWatermarks} ambiguous on 1.20.
 */
@SuppressWarnings("deprecation") // Being that class is its purpose. Java 8 would warn of an import even so.
public abstract class AscendingExtractor<T>
        extends org.apache.flink.streaming.api.functions.timestamps.AscendingTimestampExtractor<T> {
    private static final long serialVersionUID = 1L;

    private GuardedStrategy<T> strategy;
    private transient @Nullable OldApiAssigner<T> assigner;

    protected AscendingExtractor(EventTimeStrategy<T> strategy) {
        this.strategy = GuardedStrategy.from(strategy);
        // The strategy reports violations on both lines. Flink's default would log each one again.
        super.withViolationHandler(new IgnoringHandler());
    }

    @Override
    public final long extractAscendingTimestamp(T event) {
        if (assigner == null) {
            assigner = new OldApiAssigner<>(strategy);
        }
        return assigner.timestampOf(event);
    }

    @Override
    public final org.apache.flink.streaming.api.functions.timestamps.AscendingTimestampExtractor<T>
            withViolationHandler(MonotonyViolationHandler handler) {
        strategy = strategy.withLateHandler(new ViolationAdapter(requireNonNull(handler, "handler")));
        assigner = null;
        return this;
    }

    /** Called by Flink 2. */
    public final TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
        return strategy.createTimestampAssigner(context);
    }

    /** Called by Flink 2. */
    public final WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
        return strategy.createWatermarkGenerator(context);
    }

    private static final class ViolationAdapter implements LateHandler {
        private static final long serialVersionUID = 1L;

        private final MonotonyViolationHandler handler;

        ViolationAdapter(MonotonyViolationHandler handler) {
            this.handler = handler;
        }

        @Override
        public void onLate(long timestamp, long newest) {
            handler.handleViolation(timestamp, newest);
        }
    }
}
