package dev.tidemark.internal.report;

import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.SimpleCounter;

/** One subtask's metrics, which its assigner and generators write from the one thread that they share. */
public final class EventTimeMetrics {
    final Counter invalidRecords = new SimpleCounter();
    final Counter outliers = new SimpleCounter();
    final Counter lateRecords = new SimpleCounter();

    // Flink reads gauges on a thread of its own.
    volatile long heldMillis;
    volatile long quietAdvanceMillis;
    volatile long stalledMillis;

    final BehindHistogram behind = new BehindHistogram();
    final BehindSampler sampler = new BehindSampler(behind);

    /** Flink reports a name only once, so call this once for each group. No reference to it is kept. */
    public void register(MetricGroup operatorGroup) {
        MetricGroup group = operatorGroup.addGroup("eventTime");
        group.counter("numInvalidRecords", invalidRecords);
        group.counter("numOutliers", outliers);
        group.counter("numLateRecords", lateRecords);
        group.gauge(
                "maxLatenessMillis", (Gauge<Long>) () -> behind.getStatistics().getMax());
        group.gauge("heldMillis", (Gauge<Long>) () -> heldMillis);
        group.gauge("quietAdvanceMillis", (Gauge<Long>) () -> quietAdvanceMillis);
        group.gauge("stalledMillis", (Gauge<Long>) () -> stalledMillis);
        group.histogram("behindMillis", behind);
    }
}
