package dev.tidemark;

import static java.util.Objects.requireNonNull;

import dev.tidemark.internal.strategy.AssignerReader;
import dev.tidemark.internal.strategy.FunctionReader;
import dev.tidemark.internal.strategy.GuardedStrategy;
import dev.tidemark.internal.strategy.RecordTimestampReader;
import java.io.Serializable;
import java.time.Duration;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, serializable {@link WatermarkStrategy} that checks times and guards the watermark against outliers.
 *
 * <p>Get one from a generated class's {@code strategy()}, or from a factory here. In code that was written for Flink's
 * own strategies, it is enough to replace the word {@code WatermarkStrategy}. Each {@code with…} method returns a
 * copy that overrides what was set before it. Not for implementing.
 *
 * @param <T> the type of the records
 */
public interface EventTimeStrategy<T> extends WatermarkStrategy<T> {

    /**
     * As in Flink, with the guard, the metrics and the warnings. Until it gets an assigner, it takes the source's
     * timestamps. A time that looks wrong is counted, logged and passed on, unless {@link #withOnInvalid} asks for more.
     * Its {@code maxAhead} is a day, so that a job which reads local times as UTC runs on.
     */
    static <T> EventTimeStrategy<T> forBoundedOutOfOrderness(Duration maxOutOfOrderness) {
        return EventTimeStrategy.<T>forMonotonousTimestamps().withMaxLag(maxOutOfOrderness);
    }

    /** As {@link #forBoundedOutOfOrderness}, with no lag. */
    static <T> EventTimeStrategy<T> forMonotonousTimestamps() {
        return new GuardedStrategy<T>(new AssignerReader<T>());
    }

    /** As in Flink. */
    static <T> EventTimeStrategy<T> noWatermarks() {
        return EventTimeStrategy.<T>forMonotonousTimestamps().withWatermarks(Watermarks.NONE);
    }

    /** For a time that is found only at run time, such as a configured column. It has the annotation's defaults. */
    static <T> EventTimeStrategy<T> of(ToMillis<? super T> toMillis) {
        return new GuardedStrategy<T>(new FunctionReader<T>(requireNonNull(toMillis, "toMillis")));
    }

    /** For the timestamp that the source gave each record, such as Kafka's. It has the annotation's defaults. */
    static <T> EventTimeStrategy<T> ofRecordTimestamp() {
        return new GuardedStrategy<T>(new RecordTimestampReader());
    }

    /**
     * Takes times from this assigner, in place of any declared member. They are passed on as they are. One that looks
     * wrong is counted and logged, unless {@link #withOnInvalid} asks for more.
     */
    @Override
    EventTimeStrategy<T> withTimestampAssigner(SerializableTimestampAssigner<T> timestampAssigner);

    /** The same, with an assigner for each subtask. */
    @Override
    EventTimeStrategy<T> withTimestampAssigner(TimestampAssignerSupplier<T> timestampAssigner);

    /** Overrides {@link EventTime#maxLag}. */
    EventTimeStrategy<T> withMaxLag(Duration maxLag);

    /** Overrides {@link EventTime#maxAhead}, and turns the outlier guard on if it was off. */
    EventTimeStrategy<T> withMaxAhead(Duration maxAhead);

    /** Overrides {@link EventTime#advanceWhenQuiet}. */
    EventTimeStrategy<T> withAdvanceWhenQuiet(Duration silence);

    /** Lets every record move the watermark, exactly as Flink's own strategies do. Outliers are still counted and logged. */
    EventTimeStrategy<T> withoutOutlierGuard();

    /** Overrides {@link EventTime#watermarks}. It has no effect on a strategy that has {@link #withMarkers markers}. */
    EventTimeStrategy<T> withWatermarks(Watermarks watermarks);

    /** Overrides {@link EventTime#onLate}. */
    EventTimeStrategy<T> withOnLate(OnLate onLate);

    /** Overrides {@link EventTime#onInvalid}. */
    EventTimeStrategy<T> withOnInvalid(OnInvalid onInvalid);

    /**
     * Takes settings from a job's configuration, so that they can change without a new build. Call it after the other
     * {@code with…} methods. {@code tidemark.<name>.max-lag} wins over {@code tidemark.max-lag}, and that over this
     * strategy's own value. The other keys are {@code max-ahead}, {@code idleness}, {@code advance-when-quiet},
     * {@code on-late}, {@code on-invalid} and {@code guard}. Values are written as in {@link EventTime}.
     *
     * @param settings such as {@code env.getConfiguration().toMap()}, or those of a {@code ParameterTool}
     * @throws IllegalArgumentException if a key or a value for this strategy is misspelt
     */
    EventTimeStrategy<T> withOverrides(Map<String, String> settings, String name);

    /**
     * Makes watermarks punctuated, and lets only matching records move time.
     *
     * <p>Flink asks after the record has passed through chained operators. With object reuse on, they must not change
     * what the predicate reads.
     */
    EventTimeStrategy<T> withMarkers(MarkerPredicate<? super T> isMarker);

    /**
     * Says who sent a record, such as its device or its partition. Warnings and the lag report then name the worst few
     * senders. A job calls it only for records that a warning is about, and never fails on what it throws.
     */
    EventTimeStrategy<T> withOrigin(ToOrigin<? super T> toOrigin);

    @Override
    EventTimeStrategy<T> withIdleness(Duration idleTimeout);

    /** As in Flink, which has alignment from 1.15 on. Before that, it throws {@link UnsupportedOperationException}. */
    @Override
    EventTimeStrategy<T> withWatermarkAlignment(String watermarkGroup, Duration maxAllowedWatermarkDrift);

    @Override
    EventTimeStrategy<T> withWatermarkAlignment(
            String watermarkGroup, Duration maxAllowedWatermarkDrift, Duration updateInterval);

    /** This strategy, for a stream of a subtype. End a chain of {@code with…} calls with it. */
    <E extends T> EventTimeStrategy<E> narrow();

    /** Finds a record's time. */
    @FunctionalInterface
    interface ToMillis<T> extends Serializable {
        /** Returns epoch milliseconds. An exception makes the record invalid. */
        long toMillis(T event) throws Exception;
    }

    /** Finds who sent a record. */
    @FunctionalInterface
    interface ToOrigin<T> extends Serializable {
        /** Senders are told apart by the {@code toString()} of what this returns. */
        @Nullable
        Object toOrigin(T event) throws Exception;
    }

    /** Picks the records that move time. */
    @FunctionalInterface
    interface MarkerPredicate<T> extends Predicate<T>, Serializable {}
}
