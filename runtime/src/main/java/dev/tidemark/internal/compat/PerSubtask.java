package dev.tidemark.internal.compat;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.apache.flink.metrics.MetricGroup;

/**
 * One value for each running subtask of an operator.
 *
 * <p>Flink gives a subtask's assigner, its generators and its source reader nothing in common but a metric group, so
 * they can only meet in a static map. A value must not refer to its group or to users' classes, or its entry would
 * outlive the job.
 */
public final class PerSubtask<V> {
    private final Map<MetricGroup, V> byGroup = Collections.synchronizedMap(new WeakHashMap<>());
    private final Function<MetricGroup, V> factory;

    public PerSubtask(Function<MetricGroup, V> factory) {
        this.factory = factory;
    }

    public V get(MetricGroup operatorGroup) {
        return byGroup.computeIfAbsent(operatorGroup, factory);
    }
}
