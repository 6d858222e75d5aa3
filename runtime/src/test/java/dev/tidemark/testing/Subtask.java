package dev.tidemark.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.Metric;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.apache.flink.util.clock.RelativeClock;

/** The context that Flink gives one subtask's assigner and generators, with metrics that a test can read. */
public final class Subtask implements TimestampAssignerSupplier.Context, WatermarkGeneratorSupplier.Context {
    private final ManualClock clock;
    private final Map<String, Metric> metrics = new HashMap<>();
    private final MetricGroup group = new RecordingGroup("");

    public Subtask(ManualClock clock) {
        this.clock = clock;
    }

    public ManualClock clock() {
        return clock;
    }

    @Override
    public MetricGroup getMetricGroup() {
        return group;
    }

    @Override
    public RelativeClock getInputActivityClock() {
        return new RelativeClock() {
            @Override
            public long relativeTimeMillis() {
                return clock.activityMillis();
            }

            @Override
            public long relativeTimeNanos() {
                return relativeTimeMillis() * 1_000_000;
            }
        };
    }

    public long metric(String name) {
        Metric metric = metrics.get("eventTime." + name);
        return metric instanceof Counter counter ? counter.getCount() : (Long) ((Gauge<?>) metric).getValue();
    }

    private final class RecordingGroup extends UnregisteredMetricsGroup {
        private final String prefix;

        RecordingGroup(String prefix) {
            this.prefix = prefix;
        }

        @Override
        public MetricGroup addGroup(String name) {
            return new RecordingGroup(prefix + name + ".");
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
            assertThat(metrics.put(prefix + name, metric))
                    .as("earlier metric named %s", name)
                    .isNull();
            return metric;
        }
    }
}
