package dev.tidemark.example.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.Count;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** What a {@link ScriptedSource} does, step by step. It stays in the test's JVM, which an embedded Flink shares. */
public final class Script {
    private static final Map<UUID, Script> ALL = new ConcurrentHashMap<>();

    private final UUID id = UUID.randomUUID();
    private final Deque<Predicate<ReaderOutput<Tick>>> steps = new ArrayDeque<>();
    private final Set<String> splits = new LinkedHashSet<>();
    private final AtomicLong ticks = new AtomicLong();
    private final AtomicLong counted = new AtomicLong();
    private final AtomicBoolean flag = new AtomicBoolean();
    private long sent;

    public Script() {
        ALL.put(id, this);
    }

    public static Script of(UUID id) {
        return ALL.get(id);
    }

    public UUID id() {
        return id;
    }

    /** For a job and its script to signal each other. */
    public AtomicBoolean flag() {
        return flag;
    }

    /** Adds a step that is repeated until it returns true. */
    public Script step(Predicate<ReaderOutput<Tick>> step) {
        steps.add(step);
        return this;
    }

    public Script send(String split, long time) {
        splits.add(split);
        sent++;
        return step(output -> {
            output.createOutputForSplit(split).collect(Tick.at(time));
            return true;
        });
    }

    /** Sends one record for each of these seconds after {@link Tick#START}, with watermarks in between. */
    public Script sendSeconds(String split, int from, int until) {
        for (int second = from; second < until; second++) {
            send(split, Tick.START + second * 1000L);
            if (second % 50 == 49) {
                awaitWatermarks();
            }
        }
        return this;
    }

    /** Waits until Flink has asked every generator for its watermark. */
    public Script awaitWatermarks() {
        AtomicLong target = new AtomicLong();
        return step(output -> {
            target.compareAndSet(0, ticks.get() + splits.size() + 1);
            return ticks.get() >= target.get();
        });
    }

    /** Keeps the source open until some window has fired. */
    public Script awaitAWindow() {
        return step(output -> hasFired());
    }

    public boolean hasFired() {
        return counted.get() > 0;
    }

    public DataStream<Tick> stream(StreamExecutionEnvironment env, WatermarkStrategy<Tick> strategy) {
        return env.fromSource(new ScriptedSource(id), countingTicks(id, strategy), "script")
                .setParallelism(1);
    }

    /** Runs the job, and returns how many of the records that were sent reached no window. */
    public long lostFrom(DataStream<Tick> timed) throws Exception {
        UUID self = id;
        DataStream<Long> counts = timed.windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                .aggregate(new Count<Tick>())
                .map(count -> Script.of(self).counted.addAndGet(count));
        assertThat(Flink.collect(counts)).isNotEmpty();
        return sent - counted.get();
    }

    public long lostUnder(WatermarkStrategy<Tick> strategy) throws Exception {
        return lostFrom(stream(Flink.env(1), strategy));
    }

    InputStatus poll(ReaderOutput<Tick> output) {
        // A real source knows its splits before it reads from any.
        splits.forEach(output::createOutputForSplit);
        if (steps.isEmpty()) {
            return InputStatus.END_OF_INPUT;
        }
        if (steps.element().test(output)) {
            steps.remove();
        } else {
            Thread.onSpinWait();
        }
        return InputStatus.MORE_AVAILABLE;
    }

    private static WatermarkStrategy<Tick> countingTicks(UUID id, WatermarkStrategy<Tick> strategy) {
        WatermarkStrategy<Tick> generators = context -> new WatermarkGenerator<>() {
            private final WatermarkGenerator<Tick> generator = strategy.createWatermarkGenerator(context);

            @Override
            public void onEvent(Tick event, long timestamp, WatermarkOutput output) {
                generator.onEvent(event, timestamp, output);
            }

            @Override
            public void onPeriodicEmit(WatermarkOutput output) {
                generator.onPeriodicEmit(output);
                Script.of(id).ticks.incrementAndGet();
            }
        };
        return generators.withTimestampAssigner(strategy);
    }
}
