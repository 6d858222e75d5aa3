package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** The timestamps that a source gives one split's records. An event cannot happen after it was stored. */
final class SourceStamps {
    private static final long STANDSTILL = 10_000;

    private final GuardRule rule;

    private long last = NONE;
    private boolean everAgreed;
    private boolean everMoved;
    private long stillFor;

    /** How far the newest time was behind the stamps when a record last agreed with its own. */
    private long transit;

    SourceStamps(GuardRule rule) {
        this.rule = rule;
    }

    /** Returns the time, or if the stamp refutes it, what a right time with this stamp would be. */
    long limit(long time, long stamp, long newest) {
        if (stamp == NONE) {
            return time;
        }
        if (stamp != last) {
            everMoved = last != NONE;
            stillFor = 0;
            last = stamp;
        }
        if (!rule.isWithinStep(time, stamp)) {
            return isTrusted() ? Millis.minus(stamp, transit) : time;
        }
        // A late record is below almost any stamp, so it proves nothing about them.
        if (!rule.isLate(time, newest)) {
            everAgreed = true;
            transit = Millis.behind(Math.max(time, newest), stamp);
        }
        return time;
    }

    /** Since stamps ascend, times up to here need no check. */
    long ceiling() {
        return isTrusted() ? Millis.plus(last, rule.step()) : Long.MAX_VALUE;
    }

    void onTick(long elapsed) {
        stillFor += elapsed;
    }

    private boolean isTrusted() {
        return everAgreed && everMoved && stillFor < STANDSTILL;
    }
}
