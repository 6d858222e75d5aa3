package dev.tidemark.internal.strategy;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.internal.convert.ValueConverter;
import dev.tidemark.internal.generator.SilenceMonitor;
import dev.tidemark.internal.generator.SubtaskState;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.Terms;
import dev.tidemark.internal.watermark.GuardObserver;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.MachineClock;
import java.time.Duration;
import java.util.function.Function;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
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
    public static <T> EventTimeStrategy<T> reading(String member, Function<T, ?> value, ValueConverter converter) {
        return new GuardedStrategy<>(new ValueReader<>(member, value, converter));
    }

    /**
     * A strategy whose records are the values of a clause {@code WATERMARK FOR column AS column - interval}. It counts
     * null and unset times, but never fails on them.
     */
    public static EventTimeStrategy<Long> readingSqlWatermarks(String column, Duration interval) {
        return new GuardedStrategy<>(new SqlWatermarkReader(column, interval.toMillis()))
                .withMaxLag(interval)
                .withOnInvalid(OnInvalid.TREAT_AS_LATE)
                .with(copy -> copy.terms = Terms.SQL);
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
        return new CheckedAssigner<>(strategy.triaged().settings(), observer);
    }

    /** The strategy, which also tells an observer in this JVM about outliers. */
    public EventTimeStrategy<T> withObserver(GuardObserver<T> observer) {
        return strategy.with(copy -> copy.guardObserver = observer);
    }
}
