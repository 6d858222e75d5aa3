package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** Which records count at once, and which never do. All others are jumps, and wait. */
public final class GuardRule {
    public static final long DEFAULT_MAX_AHEAD_MINUTES = 15;

    private static final long SMALLEST_STEP = 1000;
    private static final long UNLIMITED = Long.MAX_VALUE;

    /** A time that is this little more than a step behind the clock is still taken for the present. */
    private static final long TRANSIT = 2000;

    private final long maxLag;
    private final long maxAhead;
    private final long freeAdvance;
    private final long freeBeyondClock;
    private final boolean firstCounts;

    private GuardRule(long maxLag, long maxAhead, long freeAdvance, long freeBeyondClock, boolean firstCounts) {
        this.maxLag = maxLag;
        this.maxAhead = maxAhead;
        this.freeAdvance = freeAdvance;
        this.freeBeyondClock = freeBeyondClock;
        this.firstCounts = firstCounts;
    }

    public static GuardRule periodic(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, maxAhead, stepOf(maxLag), 0, false);
    }

    /** Punctuated watermarks are chosen for their immediacy, so far less has to wait. */
    public static GuardRule punctuated(long maxLag, long maxAhead) {
        long freeAdvance = Math.max(stepOf(maxLag), Millis.plus(maxLag, maxAhead));
        return new GuardRule(maxLag, maxAhead, freeAdvance, stepOf(maxLag), true);
    }

    /** Markers are too few to vote on each other. */
    public static GuardRule markers(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, maxAhead, UNLIMITED, UNLIMITED, true);
    }

    public static GuardRule off(long maxLag) {
        return markers(maxLag, UNLIMITED);
    }

    private static long stepOf(long maxLag) {
        return Math.max(maxLag, SMALLEST_STEP);
    }

    public long maxLag() {
        return maxLag;
    }

    /** How far time may advance from one record to the next without being a jump. */
    public long step() {
        return stepOf(maxLag);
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

    public boolean neverCounts(long time, long clock) {
        return Millis.behind(clock, time) > maxAhead;
    }

    public boolean countsAtOnce(long time, long newest, long clock) {
        boolean isNear = newest == NONE ? firstCounts : Millis.behind(newest, time) <= freeAdvance;
        return time <= newest || (isNear && Millis.behind(clock, time) <= freeBeyondClock);
    }

    /** A bound up to which every record counts at once, and is within a step of the newest time. */
    long ceiling(long newest, long clock) {
        long byClock = Millis.plus(clock, Math.min(freeBeyondClock, maxAhead));
        return newest == NONE ? NONE : Math.min(Millis.plus(newest, step()), byClock);
    }

    boolean hasJumps() {
        return freeAdvance != UNLIMITED;
    }

    boolean isWithinStep(long time, long earlier) {
        return Millis.behind(earlier, time) <= step();
    }

    /** Whether a time is the present or later, so that its split cannot be reading a backlog. */
    boolean isLive(long time, long clock) {
        return Millis.behind(time, clock) <= Millis.plus(step(), TRANSIT);
    }
}
