package dev.tidemark.benchmark;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.MachineClock;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.util.clock.RelativeClock;

/** Lets seconds pass at once, on the clocks that time the guard's waits. The wall clock stays the real one. */
final class SimulatedTime implements MachineClock, RelativeClock {
    private static final long serialVersionUID = 1L;

    private long millis;

    <T> WatermarkStrategy<T> applyTo(WatermarkStrategy<T> strategy) {
        return strategy instanceof EventTimeStrategy<T> ours
                ? StrategyAccess.to(ours).withClock(this)
                : strategy;
    }

    void advance(long duration) {
        millis += duration;
    }

    @Override
    public long wallMillis() {
        return System.currentTimeMillis();
    }

    @Override
    public long uptimeMillis() {
        return millis;
    }

    @Override
    public long relativeTimeMillis() {
        return millis;
    }

    @Override
    public long relativeTimeNanos() {
        return millis * 1_000_000;
    }
}
