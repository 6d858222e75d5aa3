package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** How one strategy's guard measures a time against the newest that counts, and against the clock. */
public final class GuardRule {
    private static final long UNLIMITED = Long.MAX_VALUE;

    private final long maxLag;
    private final long maxAhead;
    private final long step;
    private final long freeAdvance;
    private final long freeBeyondClock;
    private final long plausibleBeyondClock;
    private final boolean isPeriodic;

    private GuardRule(long maxLag, long maxAhead, long freeAdvance, long freeBeyondClock, boolean isPeriodic) {
        this.maxLag = maxLag;
        this.maxAhead = maxAhead;
        this.step = stepOf(maxLag);
        this.freeAdvance = freeAdvance;
        this.freeBeyondClock = Math.min(freeBeyondClock, maxAhead);
        this.plausibleBeyondClock = Math.min(Math.max(freeBeyondClock, Thresholds.IMPLAUSIBLE), maxAhead);
        this.isPeriodic = isPeriodic;
    }

    public static GuardRule periodic(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, maxAhead, stepOf(maxLag), Thresholds.CLOCK_SKEW, true);
    }

    /** Punctuated watermarks are chosen for their immediacy, so far less has to wait. */
    public static GuardRule punctuated(long maxLag, long maxAhead) {
        long freeAdvance = Math.max(stepOf(maxLag), Millis.plus(maxLag, maxAhead));
        return new GuardRule(maxLag, maxAhead, freeAdvance, stepOf(maxLag), false);
    }

    /** Markers are too few to vote on each other. */
    public static GuardRule markers(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, maxAhead, UNLIMITED, UNLIMITED, false);
    }

    public static GuardRule off(long maxLag) {
        return markers(maxLag, UNLIMITED);
    }

    private static long stepOf(long maxLag) {
        return Math.max(maxLag, Thresholds.SMALLEST_STEP);
    }

    public long maxLag() {
        return maxLag;
    }

    /** How far time may advance from one record to the next without being a jump. */
    public long step() {
        return step;
    }

    public long watermark(long newest) {
        return Millis.minus(Millis.minus(newest, maxLag), 1);
    }

    public boolean isLate(long time, long newest) {
        return Millis.behind(time, newest) > maxLag;
    }

    /** Whether a record is so far behind that disorder does not explain it. */
    public boolean isFarBehind(long time, long newest) {
        return Millis.behind(time, newest) > Millis.plus(maxLag, maxAhead);
    }

    /** Whether {@code time} is at most a step beyond {@code earlier}. */
    public boolean isWithinStep(long time, long earlier) {
        return Millis.behind(earlier, time) <= step;
    }

    /** Whether a time is near enough to the newest to need no vote. */
    public boolean followsOn(long time, long newest) {
        return newest == NONE ? !isPeriodic : Millis.behind(newest, time) <= freeAdvance;
    }

    public boolean isBeyondMaxAhead(long time, long clock) {
        return Millis.behind(clock, time) > maxAhead;
    }

    /** An event cannot happen after it was stored. {@code stamp} is the source's timestamp, or {@link Millis#NONE}. */
    public boolean isBeyondStamp(long time, long stamp) {
        return hasJumps() && stamp != NONE && Millis.behind(stamp, time) > Thresholds.IMPLAUSIBLE;
    }

    /** Whether a source's timestamp agrees with a time, and so can be believed about others. */
    public boolean fitsStamp(long time, long stamp) {
        return hasJumps()
                && stamp != NONE
                && Math.max(Millis.behind(stamp, time), Millis.behind(time, stamp)) <= Thresholds.IMPLAUSIBLE;
    }

    boolean isFuture(long time, long clock) {
        return Millis.behind(clock, time) > freeBeyondClock;
    }

    boolean isImplausible(long time, long clock) {
        return Millis.behind(clock, time) > plausibleBeyondClock;
    }

    /** Whether a time is the present or later, so that its split cannot be reading a backlog. */
    public boolean isLive(long time, long clock) {
        return Millis.behind(time, clock) <= Millis.plus(step, Thresholds.TRANSIT);
    }

    /** A bound up to which every record counts at once, and is within a step of the newest time. */
    long ceiling(long newest, long clock) {
        return newest == NONE ? NONE : Math.min(Millis.plus(newest, step), Millis.plus(clock, freeBeyondClock));
    }

    /** Periodic watermarks never pass the clock. The others follow their records at once. */
    long limitToClock(long newest, long clock) {
        return isPeriodic ? Math.min(newest, clock) : newest;
    }

    private boolean hasJumps() {
        return freeAdvance != UNLIMITED;
    }
}
