package dev.tidemark.internal.strategy;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.observer.OutlierListener;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.Vocabulary;
import dev.tidemark.internal.silence.SilenceMonitor;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.MachineClock;
import java.util.function.ToLongBiFunction;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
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

    public long maxLag() {
        return settings.maxLagMillis;
    }

    /** How far beyond the clock a time may be and still count. */
    public long maxAhead() {
        GuardRule rule = settings.guardRule();
        return rule.isOff() ? Long.MAX_VALUE : rule.maxAhead();
    }

    /** How far beyond the lag a time may leap and still count before later records can object. */
    public long leapAtOnce() {
        if (settings.guardRule().isOff() || settings.markers != null) {
            return Long.MAX_VALUE;
        }
        return settings.emission() == Watermarks.PUNCTUATED ? settings.maxAheadOfRecord() : 0;
    }

    /** Whether this record may move time: with markers, only they do. */
    public boolean movesTime(T record) {
        return settings.markers == null || settings.markers.test(record);
    }

    /** Null unless the strategy has a function for it. */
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

    /** The strategy as {@code Triage} runs it. Zero is its default limit. */
    public EventTimeStrategy<T> triaged(long setAsideAheadMillis) {
        return strategy.triaged().with(copy -> copy.setAsideAheadMillis = setAsideAheadMillis);
    }

    /** For a strategy that is {@link #triaged}. */
    public SetAsideReasons<T> setAsideReasons() {
        return new SetAsideReasons<>(strategy);
    }

    /** A generator for where nothing ticks. Its metrics are those of an assigner with the same group. */
    public WatermarkGenerator<T> createUntickedGenerator(MetricGroup group) {
        return SubtaskState.of(group).forStrategy(settings).createUntickedGenerator(settings);
    }

    /** Logs the warnings that would have waited for their minute. */
    public void logPending(MetricGroup group) {
        SubtaskState.of(group).forStrategy(settings).reporter(settings).logPending();
    }

    /** The generator of a split whose name is known, and whose outliers a listener hears of. */
    public WatermarkGenerator<T> createGenerator(
            WatermarkGeneratorSupplier.Context context, @Nullable String name, OutlierListener<T> listener) {
        return strategy.createGenerator(context, name, listener);
    }

    /** The warning that time stands still in a subtask, or null if there is no reason for one. */
    public static @Nullable String stallIn(MetricGroup subtask) {
        return SubtaskState.of(subtask).stall();
    }
}
