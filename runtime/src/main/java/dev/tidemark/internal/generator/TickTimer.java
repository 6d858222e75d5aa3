package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.IdlenessTimer;
import dev.tidemark.internal.watermark.InputState;
import dev.tidemark.internal.watermark.TickIntervals;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Reads one generator's clocks at its ticks, and keeps what follows from them: silence, blocks and idleness. */
final class TickTimer {
    private final MachineClock machineClock;
    private final LongSupplier activityClock;
    private final SplitGroup splits;
    private final TickIntervals intervals = new TickIntervals();
    private final IdlenessTimer idleness;

    // As they were at the last tick.
    private long uptime;
    private long activityNanos;
    private long firstActivityNanos;
    private long subtaskRecords;

    private long elapsed;
    private long activeNanos;
    private boolean subtaskHadRecords;

    TickTimer(GeneratorContext<?> context) {
        this.machineClock = context.settings.clock;
        this.activityClock = context.activityClock;
        this.splits = context.splits;
        this.idleness = new IdlenessTimer(context.settings.idlenessMillis);
        this.uptime = machineClock.uptimeMillis();
        this.activityNanos = activityClock.getAsLong();
        this.firstActivityNanos = splits.firstActivityClock.getAsLong();
        this.subtaskRecords = splits.records;
    }

    /** Ends the interval since the last tick, in which the split had records or not. */
    void onTick(boolean hadRecords) {
        long now = machineClock.uptimeMillis();
        long activity = activityClock.getAsLong();
        long firstActivity = splits.firstActivityClock.getAsLong();
        long active = millisBetween(activityNanos, activity);
        if (splits.guess.firstIsMain()) {
            active = Math.min(active, millisBetween(firstActivityNanos, firstActivity));
        }
        activeNanos = activity - activityNanos;
        subtaskHadRecords = splits.records != subtaskRecords;
        elapsed = now - uptime;
        intervals.onTick(elapsed, active, hadRecords, subtaskHadRecords);

        uptime = now;
        activityNanos = activity;
        firstActivityNanos = firstActivity;
        subtaskRecords = splits.records;
    }

    /** As {@link #onTick(boolean)}, for a generator that takes the records of all splits for its own. */
    void onSubtaskTick() {
        onTick(splits.records != subtaskRecords);
    }

    /** Rounding the readings, and not their difference, keeps short intervals from adding up to too little. */
    private static long millisBetween(long fromNanos, long toNanos) {
        return TimeUnit.NANOSECONDS.toMillis(toNanos) - TimeUnit.NANOSECONDS.toMillis(fromNanos);
    }

    /** Follows {@link #onTick}. Returns whether the generator is idle now. */
    boolean checkIfIdle(boolean wasActive) {
        idleness.onTick(activeNanos, wasActive);
        return idleness.isIdle();
    }

    InputState input(boolean isQuiet) {
        return intervals.state(isQuiet, idleness.isNearlyIdle());
    }

    /** The machine's uptime at the last tick. */
    long uptime() {
        return uptime;
    }

    long sinceTick() {
        return machineClock.uptimeMillis() - uptime;
    }

    /** The length of the last interval. */
    long elapsed() {
        return elapsed;
    }

    /** The part of the last interval in which records could have come. */
    long readable() {
        return intervals.readable();
    }

    boolean subtaskHadRecords() {
        return subtaskHadRecords;
    }
}
