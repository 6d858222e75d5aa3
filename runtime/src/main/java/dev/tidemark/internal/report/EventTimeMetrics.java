package dev.tidemark.internal.report;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.SimpleCounter;

/** One subtask's metrics, which its assigner and generators write from the one thread that they share. */
public final class EventTimeMetrics {
    final Counter invalidRecords = new SimpleCounter();
    final Counter outliers = new SimpleCounter();
    final Counter lateRecords = new SimpleCounter();

    /** Flink reads gauges on a thread of its own. */
    private final List<Gauges> gauges = new CopyOnWriteArrayList<>();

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
        group.gauge("heldMillis", highest(each -> each.held.getAsLong()));
        group.gauge("quietAdvanceMillis", highest(each -> each.quietAdvanceMillis));
        group.gauge("stalledMillis", highest(each -> each.stalled.getAsLong()));
        group.histogram("behindMillis", behind);
    }

    private Gauge<Long> highest(ToLongFunction<Gauges> value) {
        return () -> gauges.stream().mapToLong(value).max().orElse(0);
    }

    public Gauges addStrategy() {
        Gauges added = new Gauges();
        gauges.add(added);
        return added;
    }

    /** One strategy's readings. A subtask that has several shows the highest of each. */
    public static final class Gauges {
        volatile long heldMillis;
        volatile long quietAdvanceMillis;
        volatile long stalledMillis;
        private volatile LongSupplier held = () -> heldMillis;
        private volatile LongSupplier stalled = () -> stalledMillis;

        /** For where no tick keeps these two up to date. */
        public void workOutWith(LongSupplier heldNow, LongSupplier stalledNow) {
            held = heldNow;
            stalled = stalledNow;
        }
    }
}
