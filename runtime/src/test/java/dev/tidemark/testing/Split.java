package dev.tidemark.testing;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.util.clock.RelativeClock;

/** One generator of a {@link Subtask}, and what it has emitted. Each record is its own timestamp. */
public final class Split implements WatermarkOutput, WatermarkGeneratorSupplier.Context, RelativeClock {
    private final Subtask subtask;
    private final WatermarkGenerator<Long> generator;
    private final List<Long> emitted = new ArrayList<>();
    private final List<Long> late = new ArrayList<>();

    private long watermark = Times.NONE;
    private long activity = 1;
    private boolean paused;
    private boolean idle;

    Split(Subtask subtask) {
        this.subtask = subtask;
        this.generator = subtask.strategy.createWatermarkGenerator(this);
    }

    /** The only split of a subtask of its own. */
    public static Split of(WatermarkStrategy<Long> strategy) {
        return new Subtask(strategy).open();
    }

    /** Sends timestamps straight to the generator. */
    public Split send(long... timestamps) {
        for (long timestamp : timestamps) {
            if (timestamp <= Math.max(watermark, subtask.watermark())) {
                late.add(timestamp);
            }
            generator.onEvent(timestamp, timestamp, this);
        }
        return this;
    }

    /** Sends a record through the assigner too, with the timestamp that its source gave it. */
    public Split sendStamped(long time, long stamp) {
        return send(subtask.assigner.extractTimestamp(time, stamp));
    }

    /** Sends this many times, 1 ms apart, with no time passing. */
    public Split burst(long from, int records) {
        for (int i = 0; i < records; i++) {
            send(from + i);
        }
        return this;
    }

    /** Sends a time, and waits until it counts as the newest. */
    public Split startAt(long time) {
        return send(time).pass(2 * Times.SECOND);
    }

    public Split tick() {
        subtask.tick();
        return this;
    }

    public Split pass(long millis) {
        subtask.pass(millis);
        return this;
    }

    /** Stops or starts this split's activity clock, as alignment does. */
    public void setPaused(boolean isPaused) {
        paused = isPaused;
    }

    void advance(long millis) {
        activity += paused ? 0 : millis;
    }

    /** Ticks this generator alone. */
    public void onTick() {
        generator.onPeriodicEmit(this);
    }

    @Override
    public void emitWatermark(Watermark next) {
        emitted.add(next.getTimestamp());
        // Like Flink's, this output wakes only for a watermark that advances.
        idle &= next.getTimestamp() <= watermark;
        watermark = Math.max(watermark, next.getTimestamp());
    }

    @Override
    public void markIdle() {
        idle = true;
    }

    @Override
    public void markActive() {
        idle = false;
    }

    @Override
    public MetricGroup getMetricGroup() {
        return subtask.metrics;
    }

    @Override
    public RelativeClock getInputActivityClock() {
        return this;
    }

    @Override
    public long relativeTimeMillis() {
        clock().countRead();
        return activity;
    }

    @Override
    public long relativeTimeNanos() {
        return relativeTimeMillis() * 1_000_000;
    }

    public Subtask subtask() {
        return subtask;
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
