package dev.tidemark.benchmark;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.apache.flink.util.clock.RelativeClock;

/** Goes round and round the inputs, and calls a strategy's parts as a Flink task does. */
final class Pass<T> implements WatermarkOutput, WatermarkGeneratorSupplier.Context {
    private static final long TICK_MILLIS = 500;
    private static final int TICKS_UNTIL_FIRST_COUNTS = 3;
    private static final long DEFAULT_INTERVAL_MILLIS = 200;
    private static final int SPARSE_RECORDS_PER_TICK = 512;

    private final MetricGroup metrics = new UnregisteredMetricsGroup();
    private final SimulatedTime time = new SimulatedTime();
    private final Object[] records;
    private final WatermarkStrategy<T> strategy;
    private final TimestampAssigner<T> assigner;
    private final WatermarkGenerator<T> main;
    private WatermarkGenerator<T> generator;

    private long watermark = Long.MIN_VALUE;
    private int index = -1;

    Pass(Stream<T> records, WatermarkStrategy<T> strategy) {
        this.records = records.toArray();
        this.strategy = time.applyTo(strategy);
        this.assigner = this.strategy.createTimestampAssigner(() -> metrics);
        this.main = this.strategy.createWatermarkGenerator(this);
        this.generator = main;
    }

    /** The one-line lambda, with Flink's generator. */
    static <T> Pass<T> withLambda(Stream<T> records, SerializableTimestampAssigner<T> lambda) {
        return new Pass<>(
                records,
                WatermarkStrategy.<T>forBoundedOutOfOrderness(Duration.ofSeconds(10))
                        .withTimestampAssigner(lambda));
    }

    /** The next record's timestamp. The record timestamp is only ever used in place of an invalid time. */
    long assign() {
        index = (index + 1) & (Inputs.COUNT - 1);
        return assigner.extractTimestamp(record(index), 0);
    }

    /** The same through the generator, plus the last watermark. */
    long assignAndGenerate() {
        index = (index + 1) & (Inputs.COUNT - 1);
        if (index == 0) {
            restart();
        }
        return process(record(index)) + watermark;
    }

    /** With a tick now and then, at which the guard measures the usual gap. A tick of the main generator would make every later trip late. */
    long assignAndGenerateWithTicks() {
        index = (index + 1) & (Inputs.COUNT - 1);
        if (index == 0) {
            restart();
        } else if (index % SPARSE_RECORDS_PER_TICK == 0) {
            time.advance(DEFAULT_INTERVAL_MILLIS);
            generator.onPeriodicEmit(this);
        }
        return process(record(index));
    }

    /** All records in one loop, with nothing between them to keep the JIT from moving work out of it. */
    long assignAndGenerateAll() {
        restart();
        long sum = watermark;
        for (int i = 0; i < records.length; i++) {
            sum += process(record(i));
        }
        return sum;
    }

    WatermarkGenerator<T> openSplit() {
        return strategy.createWatermarkGenerator(this);
    }

    void tick(List<WatermarkGenerator<T>> splits, long afterMillis) {
        time.advance(afterMillis);
        splits.forEach(split -> split.onPeriodicEmit(this));
        main.onPeriodicEmit(this);
    }

    private long process(T record) {
        long timestamp = assigner.extractTimestamp(record, TimestampAssigner.NO_TIMESTAMP);
        generator.onEvent(record, timestamp, this);
        return timestamp;
    }

    /**
     * A new generator for each trip, or every record would be late from the second on. It gets a first record and
     * simulated time, as a running job's has long had.
     */
    private void restart() {
        generator = strategy.createWatermarkGenerator(this);
        process(record(0));
        for (int tick = 0; tick < TICKS_UNTIL_FIRST_COUNTS; tick++) {
            time.advance(TICK_MILLIS);
            generator.onPeriodicEmit(this);
        }
    }

    @SuppressWarnings("unchecked") // The array came from a Stream<T>.
    private T record(int index) {
        return (T) records[index];
    }

    @Override
    public void emitWatermark(Watermark next) {
        watermark = next.getTimestamp();
    }

    @Override
    public void markIdle() {}

    @Override
    public void markActive() {}

    @Override
    public MetricGroup getMetricGroup() {
        return metrics;
    }

    @Override
    public RelativeClock getInputActivityClock() {
        return time;
    }
}
