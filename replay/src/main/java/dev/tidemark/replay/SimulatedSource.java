package dev.tidemark.replay;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.generator.MachineClock;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.GuardObserver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.jspecify.annotations.Nullable;

/** One subtask of a source. It makes, ticks and combines its generators in the order that Flink does. */
final class SimulatedSource<T> {
    private static final long TICK = 200;

    private final MetricGroup metrics = new UnregisteredMetricsGroup();
    private final Clock clock;
    private final StrategyAccess<T> strategy;
    private final Script<T> script;
    private final TimestampAssigner<T> assigner;
    private final Split main;
    private final Map<Object, Split> splits = new LinkedHashMap<>();
    private final List<T> outliers = new ArrayList<>();

    SimulatedSource(EventTimeStrategy<T> declared, long start, Script<T> script) {
        this.clock = new Clock(start);
        EventTimeStrategy<T> simulated = StrategyAccess.to(declared).withClock(clock);
        this.strategy = StrategyAccess.to(simulated);
        this.script = script;
        this.assigner = simulated.createTimestampAssigner(() -> metrics);
        this.main = new Split();
    }

    void open(Object partition) {
        splits.computeIfAbsent(partition, unused -> new Split());
    }

    void send(Object partition, T record, long stamp) {
        Split split = splits.computeIfAbsent(partition, unused -> new Split());
        long time = assigner.extractTimestamp(record, stamp);
        script.addRecord(record, time);
        split.sent.add(new Sent<>(record, time));
        split.generator.onEvent(record, time, split);
        combine();
    }

    void advance(long millis) {
        long end = clock.uptime + millis;
        for (long tick = (clock.uptime / TICK + 1) * TICK; tick <= end; tick += TICK) {
            clock.uptime = tick;
            splits.values().forEach(split -> split.generator.onPeriodicEmit(split));
            combine();
            main.generator.onPeriodicEmit(main);
            script.addWatermark(main.watermark);
        }
        clock.uptime = end;
    }

    private void combine() {
        splits.values().stream()
                .filter(split -> !split.isIdle)
                .mapToLong(split -> split.watermark)
                .min()
                .ifPresent(script::addWatermark);
    }

    boolean isIdle() {
        return splits.isEmpty() ? main.isIdle : splits.values().stream().allMatch(split -> split.isIdle);
    }

    long wallMillis() {
        return clock.wallMillis();
    }

    List<T> outliers() {
        return outliers;
    }

    private final class Split implements WatermarkOutput, GuardObserver<T> {
        final List<Sent<T>> sent = new ArrayList<>();
        final WatermarkGenerator<T> generator = strategy.createGenerator(metrics, this);
        long watermark = Long.MIN_VALUE;
        boolean isIdle;

        @Override
        public void emitWatermark(Watermark next) {
            isIdle &= next.getTimestamp() <= watermark;
            watermark = Math.max(watermark, next.getTimestamp());
        }

        @Override
        public void markIdle() {
            isIdle = true;
        }

        @Override
        public void markActive() {
            isIdle = false;
        }

        /** The guard tells of a run by its time and its length. Its records are the last that were that far ahead. */
        @Override
        public void onOutliers(@Nullable T first, long time, long ahead, long records) {
            int end = outliers.size();
            for (int i = sent.size() - 1; i >= 0 && outliers.size() < end + records; i--) {
                Sent<T> candidate = sent.get(i);
                if (!candidate.isOutlier && !strategy.guardRule().isLate(candidate.time, time)) {
                    candidate.isOutlier = true;
                    outliers.add(end, candidate.record);
                }
            }
        }
    }

    private static final class Sent<T> {
        final T record;
        final long time;
        boolean isOutlier;

        Sent(T record, long time) {
            this.record = record;
            this.time = time;
        }
    }

    private static final class Clock implements MachineClock {
        private static final long serialVersionUID = 1L;

        private final long start;
        long uptime;

        Clock(long start) {
            this.start = start;
        }

        @Override
        public long wallMillis() {
            return start + uptime;
        }

        @Override
        public long uptimeMillis() {
            return uptime;
        }
    }
}
