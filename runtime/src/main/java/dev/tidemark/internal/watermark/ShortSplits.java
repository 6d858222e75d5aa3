package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.function.LongSupplier;

/**
 * Answers the jumps of splits that end before their own guard can, as small files do. It treats the undecided records
 * of a subtask as one stream, so that the next split votes on the last.
 */
public final class ShortSplits {
    private final OutlierGuard<Void> guard;

    private long opened;
    private long countedInSplits = NONE;
    private boolean anyIsOpen;

    /** Flink's own strategy has moved the subtask at least this far. */
    private long unguarded = NONE;

    public ShortSplits(GuardRule rule, LongSupplier wallClock) {
        this.guard = new OutlierGuard<>(rule, wallClock, GuardObserver.ignoring());
    }

    public void onSplitOpened() {
        opened++;
    }

    /** A record is undecided if it is a jump in its own split, or voted on one. Others matter only as votes. */
    public void onRecord(long time, long stamp, boolean isUndecided) {
        if (isUndecided || guard.isWaiting()) {
            guard.onRecord(null, time, stamp);
        }
    }

    public void onCounted(long time) {
        countedInSplits = Math.max(countedInSplits, time);
    }

    /** Follows the ticks of all open splits. Returns a time that counts for the whole subtask, or none. */
    public long onTick(long now, InputState input, OpenSplits open) {
        guard.onTick(now, input);
        anyIsOpen = open.count() > 0;
        unguarded = Math.max(unguarded, open.unguarded());
        boolean anyHasEnded = open.count() < opened;
        return anyHasEnded ? Math.min(guard.current(), Math.min(unguarded, open.limit())) : NONE;
    }

    /** The newest time of the splits that have ended, while no other is open. */
    public long newestLeft() {
        return anyIsOpen ? NONE : Math.max(guard.newest(), countedInSplits);
    }

    /** As {@link #newestLeft}, with their times that still wait. */
    public long highestLeft() {
        return anyIsOpen ? NONE : Math.max(guard.highest(), countedInSplits);
    }

    /** How long a jump of theirs has been held back, while no other split is open. */
    public long heldFor() {
        return anyIsOpen ? 0 : guard.heldFor();
    }
}
