package dev.tidemark.stream;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.SimpleCounter;
import org.jspecify.annotations.Nullable;

/** The metrics and pending warnings that one subtask's assigner and generators share. They share a thread too. */
final class SubtaskLedger {
    /**
     * Flink gives them nothing in common but a metric group, and reports a name that is registered twice only once. A
     * ledger must not refer to its group, or the entry would outlive the task.
     */
    private static final Map<MetricGroup, SubtaskLedger> BY_GROUP = Collections.synchronizedMap(new WeakHashMap<>());

    final Counter invalidRecords = new SimpleCounter();
    final Counter outliers = new SimpleCounter();
    final Counter lateRecords = new SimpleCounter();

    final Tally invalid = new Tally();
    final Tally ambiguous = new Tally();
    final Tally late = new Tally();
    final Tally outlying = new Tally();
    final Tally held = new Tally();

    private volatile long maxLatenessMillis;

    private SubtaskLedger() {}

    /** With no group, as under Flink's old extractors, the ledger is the caller's alone and has no metrics. */
    static SubtaskLedger of(@Nullable MetricGroup group) {
        return group == null ? new SubtaskLedger() : BY_GROUP.computeIfAbsent(group, SubtaskLedger::register);
    }

    private static SubtaskLedger register(MetricGroup operatorGroup) {
        SubtaskLedger ledger = new SubtaskLedger();
        MetricGroup group = operatorGroup.addGroup("eventTime");
        group.counter("numInvalidRecords", ledger.invalidRecords);
        group.counter("numOutliers", ledger.outliers);
        group.counter("numLateRecords", ledger.lateRecords);
        group.gauge("maxLatenessMillis", (Gauge<Long>) () -> ledger.maxLatenessMillis);
        return ledger;
    }

    void noteBehind(long behind) {
        if (behind > maxLatenessMillis) {
            maxLatenessMillis = behind;
        }
    }
}
