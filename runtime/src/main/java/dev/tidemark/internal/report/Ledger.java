package dev.tidemark.internal.report;

import dev.tidemark.internal.watermark.LateCause;
import java.util.EnumMap;
import java.util.Map;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.SimpleCounter;

/** The metrics and pending warnings that one subtask's assigner and generators share. They share a thread too. */
public final class Ledger {
    final Counter invalidRecords = new SimpleCounter();
    final Counter outliers = new SimpleCounter();
    final Counter lateRecords = new SimpleCounter();

    final Tally invalid = new Tally(Warnings::invalid);
    final Tally ambiguous = new Tally(Warnings::ambiguous);
    final Tally outlying = new Tally(Warnings::outliers);
    final Tally followingClock = new Tally(Warnings::followingClock);
    final Map<LateCause, Tally> late = new EnumMap<>(LateCause.class);

    boolean toldOfBlindness;

    /** Flink reads gauges on a thread of its own. */
    volatile long heldMillis;

    final BehindHistogram behind = new BehindHistogram();
    final BehindSampler sampler = new BehindSampler(behind);

    /** Flink reports a name only once, so call this once for each group. The ledger keeps no reference to it. */
    public void register(MetricGroup operatorGroup) {
        MetricGroup group = operatorGroup.addGroup("eventTime");
        group.counter("numInvalidRecords", invalidRecords);
        group.counter("numOutliers", outliers);
        group.counter("numLateRecords", lateRecords);
        group.gauge(
                "maxLatenessMillis", (Gauge<Long>) () -> behind.getStatistics().getMax());
        group.gauge("heldMillis", (Gauge<Long>) () -> heldMillis);
        group.histogram("behindMillis", behind);
    }

    Tally late(LateCause cause) {
        return late.computeIfAbsent(cause, key -> new Tally((warnings, tally) -> warnings.late(tally, key)));
    }
}
