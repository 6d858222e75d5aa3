package dev.tidemark.replay;

import dev.tidemark.internal.watermark.GuardRule;

/** Tells which of a partition's times its source timestamps speak against, as a running guard does. */
final class SourceStamps {
    /** The guard doubts a run for 20 s, and the report's advice is for a hundred records a second or more. */
    static final int LONGEST_RUN = 2000;

    private boolean areTrusted;
    private int run;

    boolean doubts(GuardRule rule, long time, long stamp) {
        if (rule.fitsStamp(time, stamp)) {
            areTrusted = true;
            run = 0;
        }
        if (!areTrusted || !rule.isBeyondStamp(time, stamp)) {
            return false;
        }
        areTrusted = ++run < LONGEST_RUN;
        return true;
    }
}
