package dev.tidemark.internal.observer;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.compat.Releases;
import org.jspecify.annotations.Nullable;

/** What a subtask's splits said in one round of ticks. Flink does not tell when a split ends; it stops ticking it. */
final class Round {
    private boolean hasSplits;
    private long longestHeld;
    private long highest = NONE;

    // Among those that are not idle: one that has never had a record, and the lowest of the others.
    private @Nullable SplitStatus empty;
    private @Nullable SplitStatus slowest;

    void add(SplitStatus split, boolean isIdle) {
        hasSplits = true;
        longestHeld = Math.max(longestHeld, split.heldFor());
        highest = Math.max(highest, split.time());
        if (isIdle) {
            return;
        }
        if (split.recordAt() == NONE) {
            empty = split;
        } else if (slowest == null
                || split.time() < slowest.time()
                || (split.time() == slowest.time() && split.recordAt() > slowest.recordAt())) {
            slowest = split;
        }
    }

    /** The time that Flink makes of their watermarks, or {@code NONE}. */
    long combined() {
        SplitStatus lowest = empty == null ? slowest : empty;
        return lowest != null ? lowest.time() : Releases.IDLE_SPLITS_GIVE_HIGHEST_WATERMARK ? highest : NONE;
    }

    boolean hasSplits() {
        return hasSplits;
    }

    long longestHeld() {
        return longestHeld;
    }

    long highest() {
        return highest;
    }

    @Nullable
    SplitStatus empty() {
        return empty;
    }

    @Nullable
    SplitStatus slowest() {
        return slowest;
    }
}
