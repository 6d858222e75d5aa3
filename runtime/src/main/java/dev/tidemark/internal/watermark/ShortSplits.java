package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.function.LongSupplier;

/**
 * Answers the jumps of splits that end before their own guard can, as small files do. It treats the undecided records
 * of a subtask as one stream, so that the next split votes on the last.
 */
public final class ShortSplits {
    private final OutlierGuard guard;

    private long newest = NONE;
    private long opened;
    private long countedInSplits = NONE;
    private boolean anyIsOpen;

    /** Flink's own strategy has moved the subtask at least this far. */
    private long flinksNewest = NONE;

    // Over the splits that have been ticked since the subtask was.
    private long stillOpen;
    private long lowestLikely = Long.MAX_VALUE;
    private long lowestHighest = Long.MAX_VALUE;

    public ShortSplits(GuardRule rule, LongSupplier wallClock) {
        this.guard = new OutlierGuard(rule, wallClock, GuardObserver.DEAF);
    }

    public void onSplitOpened() {
        opened++;
    }

    /** Takes a record that came while a jump was waiting in its split, or that is one. */
    public void onUndecidedRecord(long time, long stamp) {
        newest = guard.onRecord(time, stamp, newest);
    }

    public void onCounted(long time) {
        countedInSplits = Math.max(countedInSplits, time);
    }

    /** The newest time of the splits that have ended, while no other is open. */
    public long leftBehind() {
        return anyIsOpen ? NONE : Math.max(newest, countedInSplits);
    }

    /** Takes {@link OutlierGuard#likelyNewest} and {@link OutlierGuard#highest}. An idle split holds nothing back. */
    public void onSplitTick(long likely, long highest, boolean isIdle) {
        stillOpen++;
        if (!isIdle) {
            lowestLikely = Math.min(lowestLikely, likely);
            lowestHighest = Math.min(lowestHighest, highest);
        }
    }

    /** Follows the ticks of all open splits. Returns a time that counts for the whole subtask, or none. */
    public long onSubtaskTick(long elapsed, long records) {
        newest = guard.onTick(elapsed, records, false, newest);
        anyIsOpen = stillOpen > 0;
        if (lowestHighest != Long.MAX_VALUE) {
            flinksNewest = Math.max(flinksNewest, lowestHighest);
        }
        boolean anyHasEnded = stillOpen < opened;
        long counted = anyHasEnded ? Math.min(newest, Math.min(flinksNewest, lowestLikely)) : NONE;
        stillOpen = 0;
        lowestLikely = Long.MAX_VALUE;
        lowestHighest = Long.MAX_VALUE;
        return counted;
    }
}
