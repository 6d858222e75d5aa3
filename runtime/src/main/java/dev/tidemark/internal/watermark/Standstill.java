package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** Takes the vote from records of a stuck clock, once they have kept later times from counting for long enough. */
final class Standstill {
    private final GuardRule rule;

    private long newestAtTick = NONE;
    private boolean hasHadJump;
    private long since = NONE;
    private boolean hasLasted;
    private long lastBelowNewest = NONE;

    Standstill(GuardRule rule) {
        this.rule = rule;
    }

    /** Time that stands still with nothing ahead of it is no fault: the records may only carry a date. */
    void onJump() {
        hasHadJump = true;
    }

    void onTick(long now, long newest) {
        hasHadJump &= newest == newestAtTick;
        newestAtTick = newest;
        since = hasHadJump && since != NONE ? since : now;
        hasLasted = now - since >= Thresholds.LONGEST_WAIT;
    }

    /** A record that is merely out of order keeps its vote. It differs from the one before it. */
    boolean silences(long time, long newest) {
        if (!hasLasted || time > newest) {
            return false;
        }
        boolean repeats = time == newest || time == lastBelowNewest;
        lastBelowNewest = time == newest ? lastBelowNewest : time;
        return repeats || rule.isLate(time, newest);
    }
}
