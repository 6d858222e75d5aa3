package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.compat.Releases;

/** What a subtask's splits said in one round of ticks. Flink does not tell when a split ends; it stops ticking it. */
final class Round {
    private static final long NO_SPLIT = Long.MAX_VALUE;

    boolean hasSplits;

    long longestHeld;
    long longestAdvance;

    private long highest = NONE;
    private long lowestActive = NO_SPLIT;
    private long lowestNotQuiet = NO_SPLIT;

    /** {@code time} is what the split's watermark stands for. It {@code isQuiet} if its source has confirmed that. */
    void add(long time, long heldFor, boolean isIdle, boolean isQuiet) {
        hasSplits = true;
        longestHeld = Math.max(longestHeld, heldFor);
        highest = Math.max(highest, time);
        lowestActive = isIdle ? lowestActive : Math.min(lowestActive, time);
        lowestNotQuiet = isIdle || isQuiet || time == NONE ? lowestNotQuiet : Math.min(lowestNotQuiet, time);
    }

    /** The time that Flink makes of their watermarks, or {@code NONE}. */
    long combined() {
        return lowestActive != NO_SPLIT ? lowestActive : Releases.IDLE_SPLITS_GIVE_HIGHEST_WATERMARK ? highest : NONE;
    }

    /** The time with which a quiet split holds back no other: that of the slowest of those, or else of the furthest. */
    long timeToFollow() {
        return lowestNotQuiet == NO_SPLIT ? highest : lowestNotQuiet;
    }
}
