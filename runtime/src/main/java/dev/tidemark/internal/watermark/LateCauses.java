package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** Remembers a split's last jump, in order to tell why a record is late. */
public final class LateCauses {
    private final GuardRule rule;

    private long beforeJump = NONE;
    private long afterJump = NONE;

    public LateCauses(GuardRule rule) {
        this.rule = rule;
    }

    public void onAdvance(long from, long to) {
        if (from != NONE && !rule.isWithinStep(to, from)) {
            beforeJump = from;
            afterJump = to;
        }
    }

    /** {@code newest} is that of the records, without what silence has added. */
    public LateCause of(long time, long newest) {
        if (!rule.isLate(time, newest)) {
            return LateCause.SILENCE;
        }
        boolean isInGap = !rule.isLate(time, beforeJump) && rule.isLate(time, afterJump);
        if (isInGap && Millis.behind(beforeJump, time) < Millis.behind(time, afterJump)) {
            // The right times move on through the gap, and stay late until they have crossed it.
            beforeJump = Math.max(beforeJump, time);
            return LateCause.JUMP;
        }
        return rule.isFarBehind(time, newest) || Millis.isFromUnsetClock(time, newest)
                ? LateCause.WRONG_TIME
                : LateCause.DISORDER;
    }
}
