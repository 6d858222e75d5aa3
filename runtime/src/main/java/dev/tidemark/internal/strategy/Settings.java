package dev.tidemark.internal.strategy;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.generator.WatermarkSettings;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a strategy's values. A copy is changed only before a strategy takes it into a final field. */
final class Settings<T> extends WatermarkSettings<T> implements Cloneable {
    private static final long serialVersionUID = 1L;

    // The user's functions stand here, because Flink's closure cleaner sees no inherited field.
    TimeReader<? super T> reader;
    EventTimeStrategy.@Nullable MarkerPredicate<? super T> markers;
    EventTimeStrategy.@Nullable ToOrigin<? super T> origin;

    /** Flink's {@code WatermarkAlignmentParams}, which not every release has. */
    @Nullable
    Serializable alignment;

    /** Zero unless {@code Triage} was given a limit of its own. */
    long setAsideAheadMillis;

    @Nullable
    Overrides overrides;

    Settings(TimeReader<? super T> reader) {
        this.reader = reader;
        this.isAdopted = reader instanceof AssignerReader;
    }

    @SuppressWarnings("unchecked") // Its fields only ever consume a T.
    <E extends T> Settings<E> copy() {
        try {
            return (Settings<E>) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    protected String member() {
        return reader.member();
    }

    @Override
    public EventTimeStrategy.@Nullable MarkerPredicate<? super T> markers() {
        return markers;
    }

    @Override
    public EventTimeStrategy.@Nullable ToOrigin<? super T> origin() {
        return origin;
    }

    /** Equal for the copies of one strategy, such as those that the old Kafka consumer makes for each partition. */
    List<@Nullable Object> identity() {
        return Arrays.asList(
                member(), maxLagMillis, maxAheadMillis, isAdopted, idleness, quietMillis, emission(), isGuardOff);
    }

    /** Whether a time that looks wrong is passed on, so that a job which only changed a word never fails. */
    boolean isLenient() {
        return reader instanceof AssignerReader && onInvalid == null && !triaged;
    }

    /** Whether a time can be too far beyond the clock. */
    boolean hasFutureLimit() {
        return !guardRule().isOff() && emission() != Watermarks.NONE;
    }
}
