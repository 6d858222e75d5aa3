package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** Remembers a split's last jump, and whether it has been idle, in order to tell why a record is late. */
public final class LateCauses {
    private final GuardRule rule;

    private long beforeJump = NONE;
    private long afterJump = NONE;
    private boolean wasIdle;

    public LateCauses(GuardRule rule) {
        this.rule = rule;
    }

    public void onAdvance(long from, long to) {
        if (from != NONE && !rule.isWithinStep(to, from)) {
            beforeJump = from;
            afterJump = to;
        }
    }

    public void onIdle() {
        wasIdle = true;
    }

    /** {@code newest} is that of the split's records, and {@code movedTo} is where its silence has moved time. */
    public LateCause of(long time, long newest, long movedTo) {
        if (rule.isLate(time, newest)) {
            return amongOwnRecords(time, newest);
        }
        if (rule.isLate(time, movedTo)) {
            return LateCause.SILENCE;
        }
        return wasIdle ? LateCause.IDLE_SPLIT : LateCause.NEW_SPLIT;
    }

    private LateCause amongOwnRecords(long time, long newest) {
        boolean isInGap = !rule.isLate(time, beforeJump) && rule.isLate(time, afterJump);
        if (isInGap && Millis.behind(beforeJump, time) < Millis.behind(time, afterJump)) {
            // The right times move on through the gap, and stay late until they have crossed it.
            beforeJump = Math.max(beforeJump, time);
            return LateCause.JUMP;
        }
        return rule.isFarBehind(time, newest) || Millis.isFromUnsetClock(time, newest)
                ? LateCause.FAR_BEHIND
                : LateCause.DISORDER;
    }
}
