package dev.tidemark.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A subtask with very many splits that are in order. Each gets one record between two ticks, which is its worst case. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class SplitsBenchmark {
    static final int SPLITS = 10_000;

    private static final int FEW_RECORDS = 10;
    private static final long TICK_MILLIS = 200;

    public enum Contender {
        TIDEMARK,
        FLINK;

        private WatermarkStrategy<Events.Millis> strategy() {
            return this == TIDEMARK
                    ? Events_MillisEventTime.strategy()
                    : WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofSeconds(10));
        }

        /** The heap that a split holds after a few records. */
        long bytesPerSplit() {
            long before = usedHeap();
            SplitsBenchmark subtask = new SplitsBenchmark();
            subtask.contender = this;
            subtask.prepare();
            try {
                return (usedHeap() - before) / SPLITS;
            } finally {
                Reference.reachabilityFence(subtask);
            }
        }

        private static long usedHeap() {
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }
    }

    @Param
    public Contender contender;

    private final Events.Millis record = new Events.Millis(0);
    private Pass<Events.Millis> subtask;
    private List<WatermarkGenerator<Events.Millis>> splits;
    private long time = Inputs.LONG_AGO.toEpochMilli();

    @Setup
    public void prepare() {
        subtask = new Pass<>(Stream.empty(), contender.strategy());
        splits = Stream.generate(subtask::openSplit).limit(SPLITS).toList();
        for (int i = 0; i < FEW_RECORDS; i++) {
            recordsAndTick();
        }
    }

    @Benchmark
    public void recordsAndTick() {
        time += TICK_MILLIS;
        splits.forEach(split -> split.onEvent(record, time, subtask));
        subtask.tick(splits, TICK_MILLIS);
    }
}
