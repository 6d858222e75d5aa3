package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** What a subtask's splits said in one round of ticks. Flink does not tell when a split ends; it stops ticking it. */
public final class OpenSplits {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    private long count;
    private long active;
    private long lowestEmitted = NO_LIMIT;
    private long highestEmitted = NONE;
    private long lowestLikely = NO_LIMIT;
    private long lowestHighest = NO_LIMIT;
    private long longestHeld;

    /** {@code emitted} is the time that the split's watermark stands for. An idle split holds nothing back. */
    public void add(OutlierGuard<?> guard, long emitted, boolean isIdle) {
        count++;
        highestEmitted = Math.max(highestEmitted, emitted);
        if (!isIdle) {
            active++;
            lowestEmitted = Math.min(lowestEmitted, emitted);
            // A split that has had only implausible times cannot be made late by a plausible one.
            long likely = guard.likelyNewest() == NONE ? guard.highest() : guard.likelyNewest();
            lowestLikely = Math.min(lowestLikely, likely);
            lowestHighest = Math.min(lowestHighest, guard.highest());
            longestHeld = Math.max(longestHeld, guard.heldFor());
        }
    }

    long count() {
        return count;
    }

    /** The time that Flink makes of their watermarks, or {@link Millis#NONE}. */
    public long combined(boolean takesHighestWhenAllAreIdle) {
        if (active > 0) {
            return lowestEmitted;
        }
        return takesHighestWhenAllAreIdle ? highestEmitted : NONE;
    }

    /** A time that they would have reached without the guard, or {@link Millis#NONE}. */
    long unguarded() {
        return active > 0 ? lowestHighest : NONE;
    }

    /** The subtask's time must not pass this, or their next records would be late. */
    long limit() {
        return lowestLikely;
    }

    public long longestHeld() {
        return longestHeld;
    }
}
