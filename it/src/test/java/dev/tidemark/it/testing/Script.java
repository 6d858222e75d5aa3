package dev.tidemark.it.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import java.time.Duration;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** What a {@link ScriptedSource} does, step by step. It stays in the test's JVM, which an embedded Flink shares. */
public final class Script {
    private static final Map<UUID, Script> ALL = new ConcurrentHashMap<>();
    private static final long PATIENCE_MILLIS = 45_000;

    private final UUID id = UUID.randomUUID();
    private final Deque<Predicate<ReaderOutput<Tick>>> steps = new ConcurrentLinkedDeque<>();
    private final Set<String> splitsToOpen = new LinkedHashSet<>();
    private final AtomicLong counted = new AtomicLong();
    private final AtomicBoolean flag = new AtomicBoolean();
    private final Set<String> paused = new HashSet<>();
    private long sent;
    private long stepStartedAt;
    private boolean isEndless;
    private boolean wasTicked;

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

    /** Splits that are there from the start, as a topic's partitions are. Any other opens with its first record. */
    public Script open(String... splits) {
        splitsToOpen.addAll(Set.of(splits));
        return this;
    }

    /** Keeps the source open after the last step, so that a test can add more while the job runs. */
    public Script endless() {
        isEndless = true;
        return this;
    }

    public Script run(Consumer<ReaderOutput<Tick>> action) {
        return step(output -> {
            action.accept(output);
            return true;
        });
    }

    public Script close(String split) {
        return run(output -> output.releaseOutputForSplit(split));
    }

    public Script send(String split, long time) {
        return send(split, () -> time, TimestampAssigner.NO_TIMESTAMP);
    }

    /** Asks for the time when the record is due, and gives it a source timestamp. */
    public Script send(String split, LongSupplier time, long stamp) {
        return send(split, time, "", stamp);
    }

    public Script send(String split, LongSupplier time, String payload, long stamp) {
        sent++;
        return step(output -> {
            if (paused.contains(split)) {
                return false;
            }
            output.createOutputForSplit(split).collect(new Tick(time.getAsLong(), payload), stamp);
            return true;
        });
    }

    /** Sends records with no tick between them. */
    public Script sendTogether(String split, long... times) {
        sent += times.length;
        return run(output -> Arrays.stream(times)
                .forEach(time -> output.createOutputForSplit(split).collect(Tick.at(time))));
    }

    /** Sends a split's first record, and waits for it to count. */
    public Script start(String split, long time) {
        return send(split, time).pause(300).awaitTick();
    }

    /** Sends one record for each of these seconds after {@link Tick#START}, with watermarks in between. */
    public Script sendSeconds(String split, int from, int until) {
        for (int second = from; second < until; second++) {
            send(split, Tick.START + second * 1000L);
            if (second % 50 == 49) {
                pause(50);
            }
        }
        return this;
    }

    public Script pause(long millis) {
        return step(output -> millisInStep() >= millis);
    }

    /** Waits for the next tick of a strategy that was given to {@link #stream}. */
    public Script awaitTick() {
        return run(output -> wasTicked = false).step(output -> wasTicked);
    }

    void onTick() {
        wasTicked = true;
    }

    /** Keeps the source open until some window has fired. */
    public Script awaitAWindow() {
        return awaitCounted(1);
    }

    /** Keeps the source open until the windows that have fired hold this many records. */
    public Script awaitCounted(long records) {
        return step(output -> counted.get() >= records);
    }

    public boolean hasFired() {
        return counted.get() > 0;
    }

    public DataStream<Tick> stream(StreamExecutionEnvironment env, WatermarkStrategy<Tick> strategy) {
        return env.fromSource(new ScriptedSource(id), new TickCounter(strategy, id), "script")
                .setParallelism(1);
    }

    /** Runs the job, and returns how many of the records that were sent reached no window. */
    public long lostFrom(DataStream<Tick> timed, Script... others) throws Exception {
        UUID self = id;
        DataStream<Long> counts = timed.windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                .aggregate(new Count<Tick>())
                .map(count -> Script.of(self).counted.addAndGet(count));
        assertThat(Flink.collect(counts)).isNotEmpty();
        long lost = sent - counted.get();
        for (Script other : others) {
            lost += other.sent;
        }
        return lost;
    }

    public long lostUnder(WatermarkStrategy<Tick> strategy) throws Exception {
        return lostFrom(stream(Flink.env(1), strategy));
    }

    /** Whether alignment has paused a split. Only a step may ask. */
    public boolean isPaused(String split) {
        return paused.contains(split);
    }

    Set<String> paused() {
        return paused;
    }

    InputStatus poll(ReaderOutput<Tick> output) {
        splitsToOpen.forEach(output::createOutputForSplit);
        splitsToOpen.clear();
        if (steps.isEmpty()) {
            LockSupport.parkNanos(isEndless ? 5_000_000 : 0);
            return isEndless ? InputStatus.MORE_AVAILABLE : InputStatus.END_OF_INPUT;
        }
        stepStartedAt = stepStartedAt == 0 ? System.nanoTime() : stepStartedAt;
        if (steps.element().test(output)) {
            steps.remove();
            stepStartedAt = 0;
        } else if (millisInStep() > PATIENCE_MILLIS) {
            throw new IllegalStateException("The job stalled with " + counted + " records in windows that fired");
        } else {
            LockSupport.parkNanos(1_000_000);
        }
        return InputStatus.MORE_AVAILABLE;
    }

    private long millisInStep() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - stepStartedAt);
    }
}
