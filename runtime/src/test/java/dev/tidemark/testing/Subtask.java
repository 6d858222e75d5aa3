package dev.tidemark.testing;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.StrategyAccess;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.metrics.HistogramStatistics;
import org.apache.flink.runtime.metrics.groups.UnregisteredMetricGroups;
import org.apache.flink.streaming.api.operators.source.TimestampsAndWatermarks;
import org.apache.flink.streaming.api.operators.util.PausableRelativeClock;

/**
 * One subtask of a source on manual clocks. Flink's own classes make and tick its generators and combine their
 * watermarks, on whichever release is on the class path.
 */
public final class Subtask {
    public static final long TICK = 200;

    private final Metrics metrics = new Metrics();
    private final ManualClock clock = new ManualClock();
    private final ActivityClock activity = new ActivityClock(clock);
    private final PausableRelativeClock mainActivity = new PausableRelativeClock(activity);
    private final Downstream downstream;
    private final TimestampAssigner<Long> assigner;
    private final TimestampsAndWatermarks<Long> flink;
    private final ReaderOutput<Long> output;
    private final Split main;

    private WatchedGenerator lastMade;
    private int opened;
    private long tickInterval = TICK;
    private long sinceTick;

    public Subtask(WatermarkStrategy<Long> declared) {
        this(declared, new Downstream());
    }

    Subtask(WatermarkStrategy<Long> declared, Downstream downstream) {
        this(
                downstream,
                clock -> declared instanceof EventTimeStrategy<Long> ours
                        ? StrategyAccess.to(ours).withClock(clock)
                        : declared);
    }

    /** For a strategy that has Tidemark's inside it. */
    public static Subtask onItsClock(Function<ManualClock, WatermarkStrategy<Long>> strategy) {
        return new Subtask(new Downstream(), strategy);
    }

    private Subtask(Downstream downstream, Function<ManualClock, WatermarkStrategy<Long>> onClock) {
        this.downstream = downstream;
        WatermarkStrategy<Long> strategy = onClock.apply(clock);
        WatermarkStrategy<Long> watched = context -> {
            lastMade = new WatchedGenerator(strategy.createWatermarkGenerator(context));
            return lastMade;
        };
        this.assigner = strategy.createTimestampAssigner(() -> metrics);
        this.flink = TimestampsAndWatermarks.createProgressiveEventTimeLogic(
                watched,
                metrics,
                null,
                TICK,
                mainActivity,
                activity,
                UnregisteredMetricGroups.createUnregisteredTaskMetricGroup().getIOMetricGroup());
        this.output = flink.createMainOutput(downstream, downstream);
        this.main = new Split(this, "main", output, lastMade);
    }

    /** Zero turns ticks off. */
    public Subtask tickingEvery(long millis) {
        tickInterval = millis;
        return this;
    }

    public Split open() {
        String id = "split " + opened++;
        return new Split(this, id, output.createOutputForSplit(id), lastMade);
    }

    public void close(Split split) {
        output.releaseOutputForSplit(split.id());
    }

    /** The generator for records that belong to no split. Under assignTimestampsAndWatermarks it is the only one. */
    public Split main() {
        return main;
    }

    void setPaused(Split split, boolean isPaused) {
        List<String> it = List.of(split.id());
        if (!split.equals(main)) {
            flink.pauseOrResumeSplits(isPaused ? it : List.of(), isPaused ? List.of() : it);
        } else if (isPaused) {
            mainActivity.pause();
        } else {
            mainActivity.unPause();
        }
    }

    public Subtask tick() {
        flink.emitImmediateWatermark(clock.now());
        return this;
    }

    /** Lets time pass with no records. */
    public Subtask pass(long millis) {
        return pass(millis, 1);
    }

    /** Lets time pass while Flink's activity clocks run at a share of their speed, as they do under backpressure. */
    public Subtask pass(long millis, double activeShare) {
        for (long left = millis; left > 0; ) {
            long step = tickInterval == 0 ? left : Math.min(left, untilTick());
            clock.advance(step);
            activity.advance(step * activeShare);
            left -= step;
            sinceTick += step;
            if (sinceTick == tickInterval) {
                sinceTick = 0;
                tick();
            }
        }
        return this;
    }

    public long untilTick() {
        return tickInterval - sinceTick;
    }

    /** Lets time pass with no ticks either, as in a garbage collection. */
    public Subtask stall(long millis) {
        clock.advance(millis);
        activity.advance((double) millis);
        return this;
    }

    /** Lets time pass while Flink's activity clocks stand still. */
    public Subtask backpressure(long millis) {
        return pass(millis, 0);
    }

    public long watermark() {
        return downstream.watermark;
    }

    public boolean isIdle() {
        return downstream.isIdle;
    }

    /** What a source reader is given. */
    public ReaderOutput<Long> output() {
        return output;
    }

    public Metrics metrics() {
        return metrics;
    }

    public ManualClock clock() {
        return clock;
    }

    public TimestampAssigner<Long> assigner() {
        return assigner;
    }

    public HistogramStatistics behind() {
        return metrics.behind().getStatistics();
    }

    /** Lets minutes pass, in which Flink updates the metrics. */
    public Subtask passMinutes(int minutes) {
        for (int i = 0; i < 12 * minutes; i++) {
            pass(5000).metrics.updateViews();
        }
        return this;
    }

    public long metric(String name) {
        return metrics.get(name);
    }
}
