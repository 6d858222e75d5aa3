package dev.tidemark.testing;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.streaming.runtime.tasks.ExceptionInChainedOperatorException;
import org.apache.flink.util.ExceptionUtils;

/** One split of a {@link Subtask}, and what its generator has emitted. Each record is its own timestamp. */
public final class Split {
    private final Subtask subtask;
    private final String id;
    private final SourceOutput<Long> output;
    private final WatchedGenerator generator;
    private final List<Long> late = new ArrayList<>();

    Split(Subtask subtask, String id, SourceOutput<Long> output, WatchedGenerator generator) {
        this.subtask = subtask;
        this.id = id;
        this.output = output;
        this.generator = generator;
    }

    /** The only split of a subtask of its own. */
    public static Split of(WatermarkStrategy<Long> strategy) {
        return new Subtask(strategy).open();
    }

    /** Sends timestamps past the assigner, straight to the generator. */
    public Split send(long... timestamps) {
        for (long timestamp : timestamps) {
            if (timestamp <= Math.max(watermark(), subtask.watermark())) {
                late.add(timestamp);
            }
            try {
                output.collect(timestamp, timestamp);
            } catch (ExceptionInChainedOperatorException e) {
                ExceptionUtils.rethrow(e.getCause());
            }
        }
        return this;
    }

    /** Sends a record through the assigner too, with the timestamp that its source gave it. */
    public Split sendStamped(long time, long stamp) {
        return send(subtask.assigner().extractTimestamp(time, stamp));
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
        subtask.setPaused(this, isPaused);
    }

    String id() {
        return id;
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
        return generator.watermark;
    }

    /** Every watermark as the generator gave it, before Flink would drop those that do not advance. Those of no time are left out. */
    public List<Long> emitted() {
        return generator.emitted;
    }

    /** How often the generator has spoken to Flink on a record. */
    public long callsBetweenTicks() {
        return generator.callsBetweenTicks;
    }

    /** The records that came at or behind the watermark. */
    public List<Long> late() {
        return late;
    }

    public boolean isIdle() {
        return generator.isIdle;
    }
}
