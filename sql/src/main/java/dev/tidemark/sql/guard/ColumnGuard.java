package dev.tidemark.sql.guard;

import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.table.data.RowData;
import org.apache.flink.types.RowKind;
import org.jspecify.annotations.Nullable;

/** Puts the runtime's assigner and generators behind those of a source's rows, for one subtask. */
public final class ColumnGuard {
    /** A function in the WATERMARK clause has nothing but the metric group in common with its source. */
    private static final Set<MetricGroup> CLAIMED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final long interval;
    private final LocalClock clock;
    private final EventTimeStrategy<Long> strategy;
    private final TimestampAssigner<Long> assigner;

    // Of the row that is being emitted.
    private long time;
    private boolean isRetraction;

    /** Zero is no idleness. */
    public ColumnGuard(
            TimeColumn column,
            MetricGroup subtask,
            Duration idleness,
            @Nullable Duration quiet,
            boolean emitsOnEvent,
            boolean isGuardOn) {
        this.interval = column.interval.toMillis();
        this.clock = column.newClock();
        EventTimeStrategy<Long> guarded = column.strategy(clock, idleness)
                .withWatermarks(emitsOnEvent ? Watermarks.PUNCTUATED : Watermarks.PERIODIC);
        guarded = quiet == null ? guarded : guarded.withAdvanceWhenQuiet(quiet);
        this.strategy = isGuardOn ? guarded : guarded.withoutOutlierGuard();
        this.assigner = strategy.createTimestampAssigner(() -> subtask);
    }

    /** Says that a source's subtask guards each of its splits, so that a function in its clause need not. */
    public static void claim(MetricGroup subtask) {
        CLAIMED.add(subtask);
    }

    public static boolean isClaimed(MetricGroup subtask) {
        return CLAIMED.contains(subtask);
    }

    /** Takes the value of the WATERMARK clause for a row, before the row is emitted. */
    public void onRow(@Nullable Long watermark, long stamp, RowKind kind) {
        isRetraction = kind == RowKind.UPDATE_BEFORE || kind == RowKind.DELETE;
        Long ofRow = watermark == null ? null : watermark + interval;
        // A deletion may have nothing but its key.
        time = isRetraction && ofRow == null ? NO_TIMESTAMP : assigner.extractTimestamp(ofRow, clock.toLocal(stamp));
    }

    public WatermarkGenerator<RowData> createGenerator(WatermarkGeneratorSupplier.Context context) {
        return new RowWatermarks(strategy.createWatermarkGenerator(context));
    }

    /** One split's. SQL's watermark is the time less the interval, without the further millisecond of DataStream's. */
    private final class RowWatermarks implements WatermarkGenerator<RowData>, WatermarkOutput {
        private final WatermarkGenerator<Long> guarded;

        @SuppressWarnings("NullAway.Init") // It is set before each use.
        private WatermarkOutput flinks;

        private long highest = NO_TIMESTAMP;

        RowWatermarks(WatermarkGenerator<Long> guarded) {
            this.guarded = guarded;
        }

        @Override
        @SuppressWarnings("NullAway") // Nothing asks for the record.
        public void onEvent(RowData row, long stamp, WatermarkOutput output) {
            flinks = output;
            // A retraction repeats the time of an earlier row, and is not late for that.
            guarded.onEvent(null, isRetraction && time <= highest ? NO_TIMESTAMP : time, this);
            highest = Math.max(highest, time);
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {
            flinks = output;
            guarded.onPeriodicEmit(this);
        }

        @Override
        public void emitWatermark(Watermark watermark) {
            long value = watermark.getTimestamp();
            flinks.emitWatermark(value == Long.MIN_VALUE ? watermark : new Watermark(value + 1));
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
