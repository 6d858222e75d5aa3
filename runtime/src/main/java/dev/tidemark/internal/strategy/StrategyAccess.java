package dev.tidemark.internal.strategy;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.generator.SilenceMonitor;
import dev.tidemark.internal.generator.SubtaskState;
import dev.tidemark.internal.generator.UntickedWatermarks;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.Vocabulary;
import dev.tidemark.internal.watermark.GuardObserver;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.MachineClock;
import java.util.function.ToLongBiFunction;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.metrics.MetricGroup;
import org.jspecify.annotations.Nullable;

/** All that Tidemark's other jars may ask of a strategy beyond its public interface. */
public final class StrategyAccess<T> {
    private final GuardedStrategy<T> strategy;
    private final Settings<T> settings;

    private StrategyAccess(GuardedStrategy<T> strategy) {
        this.strategy = strategy;
        this.settings = strategy.settings();
    }

    public static <T> StrategyAccess<T> to(EventTimeStrategy<T> strategy) {
        return new StrategyAccess<>(GuardedStrategy.from(strategy));
    }

    /**
     * The strategy that a declaration would generate, for use in this JVM only.
     *
     * @param member what messages call the time
     */
    public static <T> EventTimeStrategy<T> reading(String member, ToLongBiFunction<T, ReadContext> toMillis) {
        return new GuardedStrategy<>(new ValueReader<>(member, toMillis));
    }

    /**
     * A strategy for records that are their own times, which it passes on whatever they are. Null is no time.
     *
     * @param member what messages call the time
     * @param isChangelog whether old times are ordinary
     */
    public static EventTimeStrategy<Long> watching(String member, Vocabulary vocabulary, boolean isChangelog) {
        TimestampAssigner<Long> itself = (time, stamp) -> time == null ? TimestampAssigner.NO_TIMESTAMP : time;
        return new GuardedStrategy<Long>(new AssignerReader<>(member, context -> itself, vocabulary)).with(copy -> {
            copy.vocabulary = vocabulary;
            copy.isChangelog = isChangelog;
        });
    }

    /** The {@code advanceWhenQuiet} of the strategy in a source reader's subtask, or zero if it has none. */
    public static long quietMillis(MetricGroup readerGroup) {
        return SubtaskState.of(readerGroup).quietMillis();
    }

    /** Makes the generators in a source reader's subtask ask this monitor. A reader that closes must pass null. */
    public static void setSilenceMonitor(MetricGroup readerGroup, @Nullable SilenceMonitor monitor) {
        SubtaskState.of(readerGroup).setSilenceMonitor(monitor);
    }

    /** What messages call the time, such as {@code Click.timestamp}. */
    public String member() {
        return settings.member();
    }

    public GuardRule guardRule() {
        return settings.guardRule();
    }

    /** Whether this record may move time: with markers, only they do. */
    public boolean movesTime(T record) {
        return settings.markers == null || settings.markers.test(record);
    }

    public boolean hasOrigins() {
        return settings.origin != null;
    }

    /** Null unless the strategy {@link #hasOrigins}. */
    public @Nullable String originOf(T record) {
        return settings.originOf(record);
    }

    /** The strategy, with these in place of the machine's clocks. */
    public EventTimeStrategy<T> withClock(MachineClock clock) {
        return strategy.with(copy -> copy.clock = clock);
    }

    /** An assigner for use outside a job. It gives invalid records {@link TimestampAssigner#NO_TIMESTAMP}. */
    public TimestampAssigner<T> createAssigner(ReadObserver observer) {
        return new CheckedAssigner<>(settings.reader, strategy.triaged().settings(), observer);
    }

    /** A generator for where nothing ticks. Its metrics are those of an assigner with the same group. */
    public WatermarkGenerator<T> createUntickedGenerator(MetricGroup group) {
        return new UntickedWatermarks<>(settings, SubtaskState.of(group));
    }

    /** The strategy for one split in this JVM, whose name is known and whose outliers an observer hears of. */
    public EventTimeStrategy<T> forSplit(@Nullable String name, GuardObserver<T> observer) {
        return strategy.with(copy -> {
            copy.splitName = name;
            copy.guardObserver = observer;
        });
    }

    /** The warning that time stands still in a subtask, or null if there is no reason for one. */
    public static @Nullable String stallIn(MetricGroup subtask) {
        return SubtaskState.of(subtask).stall();
    }
}
