package dev.tidemark.internal.flink;

import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OutlierGuard;
import java.util.function.LongSupplier;

/** One generator's place in its {@link Subtask}: the time and the records between its ticks, and its part in theirs. */
final class Seat {
    private final Subtask subtask;
    private final Subtask.Main main;
    private final boolean isFirst;
    private final LongSupplier activityClock;
    private final long mainTicksAtStart;

    private long clockAtTick;
    private long mainClockAtTick;
    private long subtaskRecordsAtTick;
    private boolean wasTicked;
    private boolean hasOwnRecords;
    private boolean hasNewRecords;

    Seat(Subtask subtask, LongSupplier activityClock, Settings<?> settings) {
        Subtask.Main existing = subtask.main();
        this.subtask = subtask;
        this.isFirst = existing == null;
        this.main = existing == null ? subtask.startMain(activityClock, settings.shortSplits()) : existing;
        this.activityClock = activityClock;
        this.mainTicksAtStart = main.ticks;
        this.clockAtTick = activityClock.getAsLong();
        this.mainClockAtTick = main.activityClock.getAsLong();
        this.subtaskRecordsAtTick = subtask.records();
        if (!isFirst) {
            main.shortSplits.onSplitOpened();
        }
    }

    void onRecord() {
        hasOwnRecords = true;
        hasNewRecords = true;
        subtask.countRecord();
    }

    void onUndecidedRecord(long time, long stamp) {
        if (!isFirst) {
            main.shortSplits.onUndecidedRecord(time, stamp);
        }
    }

    long timeSinceTick() {
        return activityClock.getAsLong() - clockAtTick;
    }

    /** Ends the interval since the last tick. */
    Lap lap() {
        long now = activityClock.getAsLong();
        long mainNow = main.activityClock.getAsLong();
        long elapsed = main.isOnlyASplit ? now - clockAtTick : Math.min(now - clockAtTick, mainNow - mainClockAtTick);
        long subtaskRecords = subtask.records() - subtaskRecordsAtTick;
        // A main generator that went idle on its own account would take a busy subtask with it.
        Lap lap = new Lap(elapsed, subtaskRecords, speaksForSubtask() ? subtaskRecords > 0 : hasNewRecords);
        clockAtTick = now;
        mainClockAtTick = mainNow;
        subtaskRecordsAtTick = subtask.records();
        hasNewRecords = false;
        return lap;
    }

    /** Takes part in Flink's round of ticks. Returns a time from ended splits that this generator is to emit, or none. */
    long joinRound(long elapsed, Lap lap, OutlierGuard guard, long newest, boolean isIdle) {
        if (isFirst) {
            main.ticks++;
            if (subtask.witness != null) {
                subtask.witness.onTick();
            }
            long counted = main.shortSplits.onSubtaskTick(elapsed, lap.subtaskRecords);
            return speaksForSubtask() ? counted : Millis.NONE;
        }
        main.isOnlyASplit |= !wasTicked && main.ticks > mainTicksAtStart;
        wasTicked = true;
        main.shortSplits.onSplitTick(guard.likelyNewest(newest), guard.highest(newest), isIdle);
        return Millis.NONE;
    }

    void onCounted(long newest) {
        main.shortSplits.onCounted(newest);
    }

    /** The time that silence moves on from. Once all splits have ended, the main generator takes up theirs. */
    long startOfSilence(long newest) {
        return speaksForSubtask() ? main.shortSplits.leftBehind() : newest;
    }

    private boolean speaksForSubtask() {
        return isFirst && !hasOwnRecords && !main.isOnlyASplit;
    }

    /** What happened between two ticks. */
    static final class Lap {
        /** Backpressure and pauses for alignment are left out, where Flink tells of them. */
        final long elapsed;

        final long subtaskRecords;
        final boolean wasActive;

        private Lap(long elapsed, long subtaskRecords, boolean wasActive) {
            this.elapsed = elapsed;
            this.subtaskRecords = subtaskRecords;
            this.wasActive = wasActive;
        }
    }
}
