package dev.tidemark.testing;

import dev.tidemark.internal.flink.GuardedStrategy;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.HistogramStatistics;

/** One subtask of a source on manual clocks. It makes and ticks generators in the order that Flink does. */
public final class Subtask {
    public static final long TICK = 200;

    final WatermarkStrategy<Long> strategy;
    final TimestampAssigner<Long> assigner;
    final Metrics metrics = new Metrics();

    private final ManualClock clock = new ManualClock();
    private final List<Split> splits = new ArrayList<>();
    private final Split main;

    private long tickInterval = TICK;
    private long sinceTick;
    private long watermark = Times.NONE;

    public Subtask(WatermarkStrategy<Long> declared) {
        this.strategy = declared instanceof GuardedStrategy<Long> ours ? ours.withClock(clock) : declared;
        this.assigner = strategy.createTimestampAssigner(() -> metrics);
        this.main = new Split(this);
    }

    /** Zero turns ticks off. */
    public Subtask tickingEvery(long millis) {
        tickInterval = millis;
        return this;
    }

    public Split open() {
        Split split = new Split(this);
        splits.add(split);
        return split;
    }

    public void close(Split split) {
        splits.remove(split);
    }

    /** The generator for records that belong to no split. Under assignTimestampsAndWatermarks it is the only one. */
    public Split main() {
        return main;
    }

    public Subtask tick() {
        splits.forEach(Split::onTick);
        main.onTick();
        long slowest = splits.stream()
                .filter(split -> !split.isIdle())
                .mapToLong(Split::watermark)
                .min()
                .orElse(Times.NONE);
        watermark = Math.max(watermark, Math.max(slowest, main.watermark()));
        return this;
    }

    /** Lets time pass with no records. */
    public Subtask pass(long millis) {
        for (long left = millis; left > 0; ) {
            long step = tickInterval == 0 ? left : Math.min(left, tickInterval - sinceTick);
            stall(step);
            left -= step;
            sinceTick += step;
            if (sinceTick == tickInterval) {
                sinceTick = 0;
                tick();
            }
        }
        return this;
    }

    /** Lets time pass with no ticks either, as in a garbage collection. */
    public Subtask stall(long millis) {
        clock.advance(millis);
        main.advance(millis);
        splits.forEach(split -> split.advance(millis));
        return this;
    }

    /** Lets time pass while Flink's activity clocks stand still. */
    public Subtask backpressure(long millis) {
        splits.forEach(split -> split.setPaused(true));
        main.setPaused(true);
        pass(millis);
        splits.forEach(split -> split.setPaused(false));
        main.setPaused(false);
        return this;
    }

    public long watermark() {
        return watermark;
    }

    public ManualClock clock() {
        return clock;
    }

    public TimestampAssigner<Long> assigner() {
        return assigner;
    }

    public HistogramStatistics behind() {
        return metrics.behind().getStatistics();
    }

    /** Lets minutes pass, in which Flink updates the metrics. */
    public Subtask passMinutes(int minutes) {
        for (int i = 0; i < 12 * minutes; i++) {
            pass(5000).metrics.updateViews();
        }
        return this;
    }

    public long metric(String name) {
        return metrics.get(name);
    }
}
