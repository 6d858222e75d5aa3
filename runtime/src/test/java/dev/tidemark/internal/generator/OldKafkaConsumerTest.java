package dev.tidemark.internal.generator;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.testing.ManualClock;
import dev.tidemark.testing.Metrics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.util.clock.RelativeClock;
import org.junit.jupiter.api.Test;

/** That consumer makes no main generator, and ticks its partitions' in the order in which it made them. */
class OldKafkaConsumerTest {
    private final ManualClock clock = new ManualClock();
    private final org.apache.flink.util.clock.ManualClock activity = new org.apache.flink.util.clock.ManualClock();
    private final Metrics metrics = new Metrics();
    private final EventTimeStrategy<Long> strategy =
            StrategyAccess.to(lagging(0).withIdleness(Duration.ofSeconds(3))).withClock(clock);

    @Test
    void anEmptyFirstPartitionGoesIdleLikeAnyOther() {
        Partition empty = new Partition();
        Partition busy = new Partition();
        for (int tick = 0; tick < 20; tick++) {
            busy.generator.onEvent(NOW, clock.now(), busy);
            clock.advance(200);
            activity.advanceTime(Duration.ofMillis(200));
            empty.generator.onPeriodicEmit(empty);
            busy.generator.onPeriodicEmit(busy);
        }

        assertThat(empty.said).hasSize(17).endsWith("idle");
        assertThat(busy.said).hasSize(20).containsOnly("watermark");
    }

    @Test
    void aFirstPartitionThatIsReadLastHasNoLateRecords() {
        Partition first = new Partition();
        Partition second = new Partition();
        for (int tick = 0; tick < 5; tick++) {
            second.generator.onEvent(PAST, PAST + HOUR + tick, second);
            first.generator.onPeriodicEmit(first);
            second.generator.onPeriodicEmit(second);
        }
        first.generator.onEvent(PAST, PAST, first);

        assertThat(metrics.get("numLateRecords")).isZero();
    }

    private final class Partition implements WatermarkOutput, WatermarkGeneratorSupplier.Context {
        final WatermarkGenerator<Long> generator = strategy.createWatermarkGenerator(this);
        final List<String> said = new ArrayList<>();

        @Override
        public MetricGroup getMetricGroup() {
            return metrics;
        }

        @Override
        public RelativeClock getInputActivityClock() {
            return activity;
        }

        @Override
        public void emitWatermark(Watermark watermark) {
            said.add("watermark");
        }

        @Override
        public void markIdle() {
            said.add("idle");
        }

        @Override
        public void markActive() {
            said.add("active");
        }
    }
}
