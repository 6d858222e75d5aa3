package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.compat.Releases;
import org.jspecify.annotations.Nullable;

/** What a subtask's splits said in one round of ticks. Flink does not tell when a split ends; it stops ticking it. */
final class Round {
    private static final long NO_SPLIT = Long.MAX_VALUE;

    boolean hasSplits;

    long longestHeld;
    long longestAdvance;

    long highest = NONE;

    // Among those that are not idle: one that has never had a record, and the lowest of the others.
    @Nullable
    SplitStatus empty;

    @Nullable
    SplitStatus slowest;

    private long lowestNotQuiet = NO_SPLIT;

    /** A split {@code isQuiet} if its source has confirmed that. */
    void add(SplitStatus split, boolean isQuiet) {
        hasSplits = true;
        longestHeld = Math.max(longestHeld, split.heldFor);
        highest = Math.max(highest, split.time);
        if (split.isIdle) {
            return;
        }
        lowestNotQuiet = isQuiet || split.time == NONE ? lowestNotQuiet : Math.min(lowestNotQuiet, split.time);
        if (split.recordAt == NONE) {
            empty = split;
        } else if (slowest == null
                || split.time < slowest.time
                || (split.time == slowest.time && split.recordAt > slowest.recordAt)) {
            slowest = split;
        }
    }

    /** The time that Flink makes of their watermarks, or {@code NONE}. */
    long combined() {
        SplitStatus lowest = empty == null ? slowest : empty;
        return lowest != null ? lowest.time : Releases.IDLE_SPLITS_GIVE_HIGHEST_WATERMARK ? highest : NONE;
    }

    /** The time with which a quiet split holds back no other: that of the slowest of those, or else of the furthest. */
    long timeToFollow() {
        return lowestNotQuiet == NO_SPLIT ? highest : lowestNotQuiet;
    }
}
