package dev.tidemark.internal.flink;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.watermark.GuardObserver;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Idleness;
import dev.tidemark.internal.watermark.ShortSplits;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A strategy's values, and the parts that are made from them. A copy is changed only before a strategy takes it into a
 * final field.
 */
final class Settings<T> implements Serializable, Cloneable {
    private static final long serialVersionUID = 1L;

    /** The {@link #maxAheadMillis} that turns the guard off. */
    static final long GUARD_OFF = Long.MAX_VALUE;

    /** It bounds the memory of a summary of origins. */
    private static final int LONGEST_ORIGIN = 256;

    final TimeReader<? super T> reader;
    long maxLagMillis;
    long maxAheadMillis = TimeUnit.MINUTES.toMillis(GuardRule.DEFAULT_MAX_AHEAD_MINUTES);
    Watermarks watermarks = Watermarks.PERIODIC;
    OnLate onLate = OnLate.LOG;
    OnInvalid onInvalid = OnInvalid.FAIL;
    EventTimeStrategy.@Nullable MarkerPredicate<? super T> markers;

    @Nullable
    LateHandler lateHandler;

    EventTimeStrategy.@Nullable ToOrigin<? super T> origin;

    transient @Nullable GuardObserver guardObserver;

    long idlenessMillis = Idleness.NEVER;

    /** Zero leaves {@code advanceWhenQuiet} off. */
    long quietMillis;
    /** Flink's {@code WatermarkAlignmentParams}, which not every release has. */
    @Nullable
    Serializable alignment;

    boolean triaged;
    MachineClock clock = MachineClock.system();

    Settings(TimeReader<? super T> reader) {
        this.reader = reader;
    }

    @SuppressWarnings("unchecked") // Its fields only ever consume a T.
    <E extends T> Settings<E> copy() {
        try {
            return (Settings<E>) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Markers decide this whenever they were set, so that the order of calls does not matter. */
    Watermarks emission() {
        return markers == null ? watermarks : Watermarks.PUNCTUATED;
    }

    GuardRule guardRule() {
        if (maxAheadMillis == GUARD_OFF) {
            return GuardRule.off(maxLagMillis);
        }
        if (markers != null) {
            return GuardRule.markers(maxLagMillis, maxAheadMillis);
        }
        return watermarks == Watermarks.PUNCTUATED
                ? GuardRule.punctuated(maxLagMillis, maxAheadMillis)
                : GuardRule.periodic(maxLagMillis, maxAheadMillis);
    }

    /** Every record that it gets was undecided, so none may count at once for being its first. */
    ShortSplits shortSplits() {
        return new ShortSplits(GuardRule.periodic(maxLagMillis, maxAheadMillis), clock::wallMillis);
    }

    /** Whether a time can be too far beyond the clock. */
    boolean hasHorizon() {
        return maxAheadMillis != GUARD_OFF && emission() != Watermarks.NONE;
    }

    GuardObserver guardObserver() {
        return guardObserver == null ? GuardObserver.DEAF : guardObserver;
    }

    @Nullable
    String originOf(T event) {
        if (origin == null) {
            return null;
        }
        try {
            String name = String.valueOf(origin.toOrigin(event));
            return name.substring(0, Math.min(name.length(), LONGEST_ORIGIN));
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            return "withOrigin threw " + e.getClass().getSimpleName();
        }
    }

    Warnings warnings() {
        return new Warnings(reader.member(), maxLagMillis, maxAheadMillis, quietMillis);
    }

    Reporter reporter(Subtask subtask) {
        return new Reporter(subtask.ledger, warnings(), clock::uptimeMillis);
    }
}
