package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/**
 * Finds, in one round of ticks, the time that a split may take once its source has confirmed that it is quiet. With that
 * time it holds back none of the others. Unlike an idle split, it holds time again as soon as the confirmation ends.
 */
public final class QuietSplits {
    private static final long NO_OTHERS = Long.MAX_VALUE;

    private long lowestOfOthers = NO_OTHERS;
    private long highest = NONE;
    private long longestAdvance;

    /** {@code holdsTime} is false for a split that is quiet or idle, or has had no time. */
    public void add(long emitted, boolean holdsTime, long advance) {
        lowestOfOthers = holdsTime ? Math.min(lowestOfOthers, emitted) : lowestOfOthers;
        highest = Math.max(highest, emitted);
        longestAdvance = Math.max(longestAdvance, advance);
    }

    /** That of the slowest split that is not quiet; or if all are, that of the one that got furthest. */
    public long timeToFollow() {
        return lowestOfOthers == NO_OTHERS ? highest : lowestOfOthers;
    }

    /** The furthest that a split's present silence has moved its time. */
    public long longestAdvance() {
        return longestAdvance;
    }
}
