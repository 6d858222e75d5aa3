package dev.tidemark.replay.tester;

import static java.util.Objects.requireNonNull;
import static org.apache.flink.util.Preconditions.checkState;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.internal.observer.OutlierListener;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.Millis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.streaming.runtime.tasks.ExceptionInChainedOperatorException;
import org.jspecify.annotations.Nullable;

/** One input of a test: a production strategy in Flink's own subtask, and the outliers that it finds. */
public final class SimulatedSource<T> {
    public final Script<T> script;

    private final Simulation simulation;
    private final StrategyAccess<T> strategy;
    private final Map<Object, Split> splits = new HashMap<>();
    private final List<T> outliers = new ArrayList<>();

    private FlinkSubtask<T> subtask;

    /** Flink makes a split's generator while the split is opened, and the main one before any. */
    private Split opening = new Split(null);

    public SimulatedSource(EventTimeStrategy<T> declared, Simulation simulation) {
        EventTimeStrategy<T> simulated = StrategyAccess.to(declared).withClock(simulation);
        this.simulation = simulation;
        this.strategy = StrategyAccess.to(simulated);
        this.script = new Script<>(simulation.phases);
        this.subtask = start(simulated);
        simulation.onEachTick(() -> subtask.tick());
    }

    private FlinkSubtask<T> start(EventTimeStrategy<T> simulated) {
        StrategyAccess<T> access = StrategyAccess.to(simulated);
        return new FlinkSubtask<>(
                WatermarkStrategy.<T>forGenerator(context -> access.createGenerator(context, opening.name, opening))
                        .withTimestampAssigner(simulated),
                simulation.flinksClock,
                script);
    }

    /** Zero is the default limit. */
    public void triage(long setAsideAheadMillis) {
        checkState(splits.isEmpty(), "Call withTriage before you open a partition or send a record.");
        EventTimeStrategy<T> triaged = strategy.triaged(setAsideAheadMillis);
        script.triageWith(StrategyAccess.to(triaged).setAsideReasons());
        subtask = start(triaged);
    }

    public void open(Object partition) {
        splitOf(partition);
    }

    private Split splitOf(Object partition) {
        return splits.computeIfAbsent(partition, unused -> {
            opening = new Split(String.valueOf(partition));
            opening.output = subtask.open("split " + splits.size());
            return opening;
        });
    }

    public void send(Object partition, T record, long stamp) {
        Split split = splitOf(partition);
        script.onNextRecord(time -> split.sent.add(new Sent<>(record, time)));
        try {
            requireNonNull(split.output).collect(record, stamp);
        } catch (ExceptionInChainedOperatorException e) {
            if (e.getCause() instanceof InvalidEventTimeException) {
                throw new InvalidEventTimeException(
                        e.getCause().getMessage() + " If your job does that, call withTriage() on the tester.",
                        e.getCause().getCause());
            }
            throw e.getCause() instanceof RuntimeException ? (RuntimeException) e.getCause() : e;
        }
    }

    public List<T> outliers() {
        return outliers;
    }

    public @Nullable String stall() {
        return StrategyAccess.stallIn(subtask.metrics);
    }

    private final class Split implements OutlierListener<T> {
        final @Nullable String name;
        final List<Sent<T>> sent = new ArrayList<>();

        @Nullable
        SourceOutput<T> output;

        Split(@Nullable String name) {
            this.name = name;
        }

        /** The guard tells of a run by its time and its length. Its records are the last that were that far ahead. */
        @Override
        public void onOutliers(@Nullable T first, long time, long ahead, long records) {
            int end = outliers.size();
            for (int i = sent.size() - 1; i >= 0 && outliers.size() < end + records; i--) {
                Sent<T> candidate = sent.get(i);
                if (!candidate.isOutlier && Millis.behind(candidate.time, time) <= strategy.maxLag()) {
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
}
