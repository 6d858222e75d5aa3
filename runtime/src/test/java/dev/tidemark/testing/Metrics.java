package dev.tidemark.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.Histogram;
import org.apache.flink.metrics.Metric;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.View;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;

/** An operator's metric group, which a test can read. */
public final class Metrics extends UnregisteredMetricsGroup {
    private final String prefix;
    private final Map<String, Metric> all;

    public Metrics() {
        this("", new HashMap<>());
    }

    private Metrics(String prefix, Map<String, Metric> all) {
        this.prefix = prefix;
        this.all = all;
    }

    public long get(String name) {
        Metric metric = all.get("eventTime." + name);
        return metric instanceof Counter counter ? counter.getCount() : (Long) ((Gauge<?>) metric).getValue();
    }

    public Histogram behind() {
        return (Histogram) all.get("eventTime.behindMillis");
    }

    /** Does what a thread of Flink's does every few seconds. */
    void updateViews() {
        all.values().stream().filter(View.class::isInstance).forEach(view -> ((View) view).update());
    }

    @Override
    public <H extends Histogram> H histogram(String name, H histogram) {
        return register(name, histogram);
    }

    @Override
    public MetricGroup addGroup(String name) {
        return new Metrics(prefix + name + ".", all);
    }

    @Override
    public <C extends Counter> C counter(String name, C counter) {
        return register(name, counter);
    }

    @Override
    public <T, G extends Gauge<T>> G gauge(String name, G gauge) {
        return register(name, gauge);
    }

    private <M extends Metric> M register(String name, M metric) {
        assertThat(all.put(prefix + name, metric))
                .as("earlier metric named %s", name)
                .isNull();
        return metric;
    }
}
