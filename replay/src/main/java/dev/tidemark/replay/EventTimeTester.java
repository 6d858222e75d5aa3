package dev.tidemark.replay;

import static java.util.Objects.requireNonNull;
import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidRecord;
import dev.tidemark.replay.tester.Playback;
import dev.tidemark.replay.tester.Script;
import dev.tidemark.replay.tester.SimulatedSource;
import dev.tidemark.replay.tester.Simulation;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * Runs a production strategy in one subtask of a source, made of the classes of your own Flink, on simulated clocks. Time passes only in
 * {@link #advance}, with a tick every 200 ms, which is Flink's default.
 */
public final class EventTimeTester<T> {
    private static final Duration LONGEST_ADVANCE = Duration.ofDays(31);

    private final Simulation simulation;
    private final SimulatedSource<T> source;
    private final Script<T> script;

    private EventTimeTester(EventTimeStrategy<T> strategy, Simulation simulation) {
        this.simulation = simulation;
        this.source = new SimulatedSource<>(strategy, simulation);
        this.script = source.script;
    }

    /** The clock is what the machine's would show. Start it at the first record's time for live data, or later for a replay. */
    public static <T> EventTimeTester<T> of(EventTimeStrategy<T> strategy, Instant clock) {
        RuntimeVersion.check();
        return new EventTimeTester<>(
                strategy, new Simulation(requireNonNull(clock, "clock").toEpochMilli()));
    }

    /**
     * A tester for another input of the same job, such as the other side of a join. The two share one clock, and their
     * replays keep the order in which you sent their records. For that, a replay turns on the job's checkpoints, and
     * turns off its restarts.
     */
    public <U> EventTimeTester<U> anotherInput(EventTimeStrategy<U> strategy) {
        return new EventTimeTester<>(strategy, simulation);
    }

    /**
     * For a job that reads its source through {@link dev.tidemark.Triage}. An invalid record then goes to
     * {@link #setAside}, and the replay is the valid stream. Call it before you send anything.
     */
    public EventTimeTester<T> withTriage() {
        source.triage(0);
        return this;
    }

    /** The same, for a job that calls {@link dev.tidemark.Triage#setAsideAhead} with this limit. */
    public EventTimeTester<T> withTriage(Duration setAsideAhead) {
        checkArgument(setAsideAhead.toMillis() > 0, "The limit must be at least 1 ms.");
        source.triage(setAsideAhead.toMillis());
        return this;
    }

    /** Opens partitions, which hold the watermark back from now on. Any other opens with its first record. */
    public EventTimeTester<T> open(Object... partitions) {
        Arrays.stream(partitions).forEach(source::open);
        return this;
    }

    /** Sends a record with no source timestamp. It throws whatever would fail the job. */
    public EventTimeTester<T> send(Object partition, T record) {
        source.send(partition, record, TimestampAssigner.NO_TIMESTAMP);
        return this;
    }

    /** Sends a record with the timestamp that its source gave it. */
    public EventTimeTester<T> send(Object partition, T record, Instant sourceTimestamp) {
        source.send(partition, record, sourceTimestamp.toEpochMilli());
        return this;
    }

    /** Lets up to 31 days pass, for all inputs. */
    public EventTimeTester<T> advance(Duration time) {
        checkArgument(
                !time.isNegative() && time.compareTo(LONGEST_ADVANCE) <= 0,
                "time must be from 0 to 31 days, but is %s",
                time);
        simulation.advance(time.toMillis());
        return this;
    }

    public Instant clock() {
        return Instant.ofEpochMilli(simulation.wallMillis());
    }

    /** The watermark that the next operator has, which is that of the slowest partition that is not idle. */
    public Optional<Instant> watermark() {
        return script.watermark() == Long.MIN_VALUE
                ? Optional.empty()
                : Optional.of(Instant.ofEpochMilli(script.watermark()));
    }

    /** Every watermark so far. */
    public List<Instant> watermarks() {
        return script.watermarks();
    }

    /** Whether all partitions are idle, so that the source no longer holds back other inputs. */
    public boolean isIdle() {
        return script.isIdle();
    }

    /**
     * Why the watermark stands still, in the words that a job would log: the partition that holds it, the cause and the
     * remedy. It is empty until the watermark has stood still for a minute.
     */
    public Optional<String> stall() {
        return Optional.ofNullable(source.stall());
    }

    /** The records that came at or behind the watermark. A window drops one only if it has also closed. */
    public List<T> lateRecords() {
        return script.lateRecords();
    }

    /** What {@link #withTriage() Triage} has set aside, with the reasons. */
    public List<InvalidRecord<T>> setAside() {
        return script.setAside();
    }

    /** The records that the guard has found to be ahead. A jump that still waits for its answer is not among them. */
    public List<T> outliers() {
        return new ArrayList<>(source.outliers());
    }

    /**
     * The records and watermarks so far, in order, as a stream of parallelism 1. Keep the job at that parallelism, and
     * it gives the same result on every run. As with any input that ends, all that is still open fires at its end.
     */
    public DataStream<T> replay(StreamExecutionEnvironment env, TypeInformation<T> type) {
        return Playback.of(script, simulation, env, type);
    }

    /**
     * As {@link #replay}, but nothing fires at the end. The job's results are then exactly those that it would have
     * emitted by the {@link #clock}'s present time.
     */
    public DataStream<T> replaySoFar(StreamExecutionEnvironment env, TypeInformation<T> type) {
        return Playback.withoutFinalWatermark(replay(env, type));
    }
}
