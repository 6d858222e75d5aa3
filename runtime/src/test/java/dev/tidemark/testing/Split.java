package dev.tidemark.testing;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.stream.GuardedStrategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** Drives one split's generator as Flink does, on a manual clock. Each record is its own timestamp. */
public final class Split implements WatermarkOutput {
    /** The wall clock at the start of a test: 2024-03-05T10:00:00Z. */
    public static final long NOW = 1_709_632_800_000L;

    public static final long SECOND = 1000;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;

    private static final long TICK_INTERVAL = 200;

    private final Subtask subtask;
    private final WatermarkGenerator<Long> generator;
    private final List<Long> emitted = new ArrayList<>();
    private final List<Long> late = new ArrayList<>();
    private long watermark = Long.MIN_VALUE;
    private long sinceTick;
    private boolean idle;

    public Split(WatermarkStrategy<Long> strategy) {
        this(strategy, new Subtask(new ManualClock(NOW)));
    }

    public Split(WatermarkStrategy<Long> strategy, Subtask subtask) {
        this.subtask = subtask;
        this.generator = (strategy instanceof GuardedStrategy<Long> ours ? ours.withClock(subtask.clock()) : strategy)
                .createWatermarkGenerator(subtask);
    }

    /** Tidemark's defaults with the given lag. */
    public static EventTimeStrategy<Long> lagging(long maxLag) {
        return EventTimeStrategy.<Long>of(Long::longValue).withMaxLag(Duration.ofMillis(maxLag));
    }

    public static WatermarkStrategy<Long> flinks(long maxLag) {
        return WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofMillis(maxLag));
    }

    public Split send(long... timestamps) {
        for (long timestamp : timestamps) {
            if (timestamp <= watermark) {
                late.add(timestamp);
            }
            generator.onEvent(timestamp, timestamp, this);
        }
        return this;
    }

    public Split tick() {
        generator.onPeriodicEmit(this);
        return this;
    }

    /** Lets time pass with no records, ticking at Flink's default interval. */
    public Split pass(long millis) {
        return pass(millis, false);
    }

    public Split pass(long millis, boolean backpressured) {
        for (long left = millis; left > 0; ) {
            long step = Math.min(left, TICK_INTERVAL - sinceTick);
            clock().advance(step, backpressured);
            left -= step;
            sinceTick = (sinceTick + step) % TICK_INTERVAL;
            if (sinceTick == 0) {
                tick();
            }
        }
        return this;
    }

    @Override
    public void emitWatermark(Watermark next) {
        emitted.add(next.getTimestamp());
        watermark = Math.max(watermark, next.getTimestamp());
        idle = false;
    }

    @Override
    public void markIdle() {
        idle = true;
    }

    @Override
    public void markActive() {
        idle = false;
    }

    public ManualClock clock() {
        return subtask.clock();
    }

    public long metric(String name) {
        return subtask.metric(name);
    }

    public long watermark() {
        return watermark;
    }

    /** Every watermark as the generator gave it, before Flink would drop those that do not advance. */
    public List<Long> emitted() {
        return emitted;
    }

    /** The records that came at or behind the watermark. */
    public List<Long> late() {
        return late;
    }

    public boolean isIdle() {
        return idle;
    }
}
