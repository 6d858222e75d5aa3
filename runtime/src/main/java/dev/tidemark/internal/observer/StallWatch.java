package dev.tidemark.internal.observer;

import static dev.tidemark.internal.watermark.Millis.NONE;
import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tidemark.internal.generator.WatermarkSettings;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Stall;
import dev.tidemark.internal.report.Stall.Cause;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Sees how long a subtask's time has stood still, and why. Its clock stops under backpressure and alignment. */
final class StallWatch {
    private static final long MINUTE = MINUTES.toMillis(1);

    /** Splits go on if records have come in so many stretches of the stall. A last one at night is not enough. */
    private static final int BUSY_STRETCHES = 6;

    private static final long STRETCH = MINUTE / BUSY_STRETCHES;

    /** Midnight is a multiple of this in every zone. */
    private static final long QUARTER_HOUR = MINUTES.toMillis(15);

    /** A reader whose splits run so much faster than the clock may be taking those of a backlog in turn. */
    private static final long BACKLOG_SPEED = 20;

    private static final long TURN_IN_BACKLOG = MINUTES.toMillis(10);

    private final WatermarkSettings<?> settings;
    private final GuardRule rule;
    private final Reporter reporter;
    private final LongSupplier activityClock;
    private long now;

    // As of when time last moved.
    private long movedAt;
    private long time = NONE;
    private long furthestThen = NONE;

    /** The largest of a quarter of an hour, a minute and a millisecond of which every time has been a multiple. */
    private long grain = QUARTER_HOUR;

    private boolean hasMovedTwice;
    private long recordAt = NONE;
    private long lastBusyStretch;
    private int busyStretches;

    /** The rounds in which records came, but no split was left to be ticked. One can be the end of a long split. */
    private int roundsWithoutSplit;

    private boolean hadRecords;
    private @Nullable Stall stall;

    StallWatch(WatermarkSettings<?> settings, Reporter reporter, LongSupplier activityClock) {
        this.settings = settings;
        this.rule = settings.guardRule();
        this.reporter = reporter;
        this.activityClock = activityClock;
        this.now = NANOSECONDS.toMillis(activityClock.getAsLong());
        this.movedAt = now;
    }

    long now() {
        return now;
    }

    /** Null unless there is something to say. */
    @Nullable
    Stall stall() {
        return stall;
    }

    void onRecords() {
        hadRecords = true;
        recordAt = now;
        if (now / STRETCH != lastBusyStretch) {
            lastBusyStretch = now / STRETCH;
            busyStretches++;
        }
    }

    void onSplit(SplitStatus split) {
        // A split that alignment has paused would go on if it could.
        if (now - movedAt >= STRETCH && split.time() > time && split.wasPaused()) {
            onRecords();
        }
    }

    /**
     * @param isFirstIdle whether the first generator is, which decides for a subtask that has no split
     * @param awaited the split that the source says it waits for; null if the source does not say, and empty for none
     */
    void endRound(Round round, long subtaskTime, boolean isFirstIdle, @Nullable String awaited) {
        now = NANOSECONDS.toMillis(activityClock.getAsLong());
        boolean waitsForEmpty =
                awaited == null ? round.empty() != null || (!round.hasSplits() && !isFirstIdle) : !awaited.isEmpty();
        SplitStatus holder = waitsForEmpty ? round.empty() : round.slowest();
        long reached = Math.max(subtaskTime, holder == null ? NONE : holder.time());
        roundsWithoutSplit = reached > time || round.hasSplits() ? 0 : roundsWithoutSplit + (hadRecords ? 1 : 0);
        hadRecords = false;
        boolean hasShortSplits = roundsWithoutSplit > 1;
        boolean cannotAdvance = settings.quietMillis > 0 && recordAt == NONE && round.hasSplits();
        boolean isIdle = holder == null && !waitsForEmpty && !hasShortSplits && !cannotAdvance;
        if (reached > time || isIdle) {
            reporter.onStallEnd(now - movedAt, isIdle);
            hasMovedTwice |= time != NONE && reached > time;
            grain = reached == NONE || reached % grain == 0 ? grain : reached % MINUTE == 0 ? MINUTE : 1;
            time = Math.max(time, reached);
            movedAt = now;
            furthestThen = NONE;
            busyStretches = 0;
        }
        furthestThen = furthestThen == NONE ? round.highest() : furthestThen;
        Cause cause = hasShortSplits
                ? Cause.SHORT_SPLITS
                : cannotAdvance && holder == null ? Cause.NO_RECORD_YET : causeOf(holder, round.highest());
        stall = cause == null || now - movedAt < MINUTE ? null : describe(cause, holder, round.highest(), awaited);
        if (stall != null) {
            stall.cannotAdvance = cannotAdvance;
        }
        reporter.onStandstill(now - movedAt, stall);
    }

    private @Nullable Cause causeOf(@Nullable SplitStatus holder, long furthest) {
        long stalled = now - movedAt;
        boolean mayAwaitTurn =
                stalled < TURN_IN_BACKLOG && Millis.behind(furthestThen, furthest) > BACKLOG_SPEED * stalled;
        boolean areAllSilent = Millis.behind(recordAt, now) >= MINUTE;
        if (holder == null) {
            return recordAt == NONE ? Cause.NO_SPLIT : areAllSilent ? Cause.ALL_SILENT : null;
        }
        if (holder.recordAt() == NONE) {
            return mayAwaitTurn && !areAllSilent ? null : Cause.EMPTY;
        }
        if (holder.heldFor() > 0) {
            Cause cause = holder.holdsAmidDisorder() ? Cause.GUARD_AMID_DISORDER : Cause.GUARD;
            return holder.heldFor() >= MINUTE - STRETCH ? cause : null;
        }
        if (areAllSilent || busyStretches < BUSY_STRETCHES) {
            return areAllSilent ? Cause.ALL_SILENT : null;
        }
        if (now - holder.recordAt() > MINUTE / 2 && furthest > holder.time()) {
            return mayAwaitTurn ? null : Cause.SILENT;
        }
        // A split that is behind the watermark may be catching up, and markers may be rare.
        return now - holder.movedAt() < longestOrdinaryStandstill() || settings.markers() != null ? null : Cause.FROZEN;
    }

    /** Dates and whole minutes stand still by their nature. One round time from long ago is more likely a constant. */
    private long longestOrdinaryStandstill() {
        long longest = grain == QUARTER_HOUR ? HOURS.toMillis(26) : grain == MINUTE ? QUARTER_HOUR + MINUTE : MINUTE;
        boolean isCoarse = hasMovedTwice
                || time % DAYS.toMillis(1) == 0
                || Millis.behind(time, settings.clock.wallMillis()) <= longest;
        return isCoarse ? longest : MINUTE - STRETCH;
    }

    private Stall describe(Cause cause, @Nullable SplitStatus holder, long furthest, @Nullable String awaited) {
        Stall found = new Stall(cause);
        found.millis = now - movedAt;
        found.watermark = rule.watermark(time);
        if (holder != null && cause != Cause.ALL_SILENT) {
            found.furthest = furthest > holder.time() ? furthest : NONE;
            found.lastSeen = holder.heldTime();
            found.lead = holder.lastLead();
            found.name = cause == Cause.EMPTY && awaited != null ? awaited : holder.name();
            found.lastOrigin = holder::lastOrigin;
        }
        return found;
    }
}
