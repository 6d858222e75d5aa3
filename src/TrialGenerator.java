package dev.tidemark.promises;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.util.clock.RelativeClock;

/** All that {@link TrialGuard} needs around it. Flink's own {@code withIdleness} wraps this, and splits share nothing. */
final class TrialGenerator<T> implements WatermarkGenerator<T> {
    private final TrialGuard guard;
    private final RelativeClock activity;
    private final long lag, idleness;
    private final ToLongFunction<T> stamps;
    private final LongSupplier clock;
    private long activeAt;
    private boolean hadRecords, hasWoken;

    TrialGenerator(WatermarkGeneratorSupplier.Context context, long lag, long idleness, ToLongFunction<T> stamps, LongSupplier clock) {
        this.guard = new TrialGuard(lag);
        this.activity = context.getInputActivityClock();
        this.lag = lag;
        this.idleness = idleness == 0 ? Long.MAX_VALUE : idleness;
        this.stamps = stamps;
        this.clock = clock;
        this.activeAt = activity.relativeTimeMillis();
    }

    @Override
    public void onEvent(T event, long time, WatermarkOutput output) {
        if (!hadRecords) hasWoken = activity.relativeTimeMillis() - activeAt >= idleness;
        hadRecords = true;
        guard.onRecord(time, stamps.applyAsLong(event), clock.getAsLong());
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        if (hadRecords) activeAt = activity.relativeTimeMillis();
        long newest = guard.onTick(clock.getAsLong(), hasWoken || activity.relativeTimeMillis() - activeAt >= idleness / 2);
        hadRecords = hasWoken = false;
        output.emitWatermark(new Watermark(newest == TrialGuard.NONE ? newest : newest - lag - 1));
    }
}
