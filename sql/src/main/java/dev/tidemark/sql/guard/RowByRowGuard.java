package dev.tidemark.sql.guard;

import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import dev.tidemark.internal.strategy.StrategyAccess;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.metrics.MetricGroup;

/** The guard for a function, which sees the rows of all splits together and gets no tick. */
public final class RowByRowGuard implements WatermarkOutput {
    /** A row has no origin for the generator to read. It may keep the row, so the real one would have to be boxed. */
    private static final Long ANY_ROW = 0L;

    private final long interval;
    private final TimestampAssigner<Long> assigner;
    private final WatermarkGenerator<Long> generator;
    private final Runnable logPending;

    private long watermark = Long.MIN_VALUE;

    /** Zero is no idleness. */
    public RowByRowGuard(TimeColumn column, MetricGroup subtask, Duration idleness) {
        // A function cannot tell a retraction from a late row.
        EventTimeStrategy<Long> strategy = column.strategy(column.newClock(), idleness)
                .withOnLate(column.isChangelog() ? OnLate.IGNORE : OnLate.LOG);
        this.interval = column.interval.toMillis();
        this.assigner = strategy.createTimestampAssigner(() -> subtask);
        this.generator = StrategyAccess.to(strategy).createUntickedGenerator(subtask);
        this.logPending = () -> StrategyAccess.to(strategy).logPending(subtask);
    }

    public void close() {
        logPending.run();
    }

    /**
     * Returns the row's time or the newest that counts, whichever is lower, less the interval. While none counts, it
     * returns {@link Long#MIN_VALUE}. A source that has a watermark for each split so keeps them apart.
     */
    public long watermarkFor(long time) {
        generator.onEvent(ANY_ROW, assigner.extractTimestamp(time, NO_TIMESTAMP), this);
        return watermark == Long.MIN_VALUE ? watermark : Math.min(time - interval, watermark + 1);
    }

    @Override
    public void emitWatermark(Watermark next) {
        watermark = next.getTimestamp();
    }

    /** Flink finds the source idle by itself. */
    @Override
    public void markIdle() {}

    @Override
    public void markActive() {}
}
