package dev.tidemark.internal.generator;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.report.Vocabulary;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.MachineClock;
import java.io.Serializable;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The values of a strategy that its generators read. They are changed only in a copy that nothing uses yet. */
public abstract class WatermarkSettings<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** For periodic watermarks of a declared time, which has its zone. Only skew may put that ahead of the clock. */
    private static final long DECLARED_MAX_AHEAD = TimeUnit.MINUTES.toMillis(1);

    /** For those of a job that came from Flink's own strategies, which must run on if it reads local times as UTC. */
    private static final long ADOPTED_MAX_AHEAD = TimeUnit.DAYS.toMillis(1);

    /** For all that acts on one record alone. It is beyond clock drift, and below the smallest error of a zone. */
    private static final long RECORD_MAX_AHEAD = TimeUnit.MINUTES.toMillis(15);

    /** The time that {@link OnInvalid#TREAT_AS_LATE} gives an invalid record. */
    public static final long TIME_OF_INVALID = 0;

    /** It bounds the memory of a summary of origins. */
    private static final int LONGEST_ORIGIN = 256;

    public long maxLagMillis;

    /** Zero unless it was asked for. */
    public long maxAheadMillis;

    /** Whether the strategy stands in for one of Flink's own. */
    public boolean isAdopted;

    public @Nullable Duration idleness;

    /** Zero leaves {@code advanceWhenQuiet} off. */
    public long quietMillis;

    public Watermarks watermarks = Watermarks.PERIODIC;
    public OnLate onLate = OnLate.LOG;

    /** Null unless it was asked for. A declared time then fails the job, and an assigner's is passed on. */
    public @Nullable OnInvalid onInvalid;

    public boolean triaged;
    public boolean isGuardOff;
    public boolean isChangelog;
    public @Nullable LateHandler lateHandler;
    public Vocabulary vocabulary = new Vocabulary();
    public MachineClock clock = MachineClock.Real.CLOCK;

    /** How messages name the declaration. */
    protected abstract String member();

    public abstract EventTimeStrategy.@Nullable MarkerPredicate<? super T> markers();

    public abstract EventTimeStrategy.@Nullable ToOrigin<? super T> origin();

    /** Markers decide this whenever they were set, so that the order of calls does not matter. */
    public final Watermarks emission() {
        return markers() == null ? watermarks : Watermarks.PUNCTUATED;
    }

    public final GuardRule guardRule() {
        GuardRule rule = markers() != null
                ? GuardRule.markers(maxLagMillis, maxAheadOfRecord())
                : watermarks == Watermarks.PUNCTUATED
                        ? GuardRule.punctuated(maxLagMillis, maxAheadOfRecord())
                        : GuardRule.periodic(
                                maxLagMillis, maxAheadOr(isAdopted ? ADOPTED_MAX_AHEAD : DECLARED_MAX_AHEAD));
        rule = isChangelog ? rule.goingByClockAlone() : rule;
        return GuardSwitch.isOff() || isGuardOff ? rule.turnedOff() : rule;
    }

    /** The limit for what cannot wait for the records after a time. */
    public final long maxAheadOfRecord() {
        return maxAheadOr(RECORD_MAX_AHEAD);
    }

    private long maxAheadOr(long otherwise) {
        return maxAheadMillis == 0 ? otherwise : maxAheadMillis;
    }

    /** Flink's activity clock, in nanoseconds; or on a release that has none, a clock that never stops. */
    public final LongSupplier activityOrUptime(@Nullable LongSupplier activityClock) {
        return activityClock == null ? () -> TimeUnit.MILLISECONDS.toNanos(clock.uptimeMillis()) : activityClock;
    }

    /** Whether a timestamp only stands in for a time that could not be read. */
    final boolean marksInvalid(long timestamp) {
        return timestamp == TIME_OF_INVALID && onInvalid == OnInvalid.TREAT_AS_LATE;
    }

    /** Null if the strategy has no function for it. */
    public final @Nullable String originOf(T event) {
        EventTimeStrategy.ToOrigin<? super T> origin = origin();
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

    public final Warnings warnings() {
        GuardRule rule = guardRule();
        return new Warnings(member(), maxLagMillis, rule.maxAhead(), quietMillis, rule.isOff(), vocabulary);
    }
}
