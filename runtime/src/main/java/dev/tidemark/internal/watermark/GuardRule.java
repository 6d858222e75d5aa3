package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** How one strategy's guard measures a time against another, and against the clock. Durations are milliseconds. */
public final class GuardRule {
    /** Synchronized clocks differ by less. Times in whole seconds advance by this much, even with no lag. */
    static final long SECOND = 1000;

    /** Skew and ordinary pauses stay under this, and wrong zones and units go beyond it. */
    static final long MINUTE = 60_000;

    /** How long records stay recent, and how long a silence must be to end a wait. Batches come more often. */
    static final long WAIT = 20_000;

    /** The longest that wrong times may keep the guard from following right ones. */
    static final long LONG_WHILE = 5 * MINUTE;

    /** Where a third of the times are wrong at random, they are seldom most of this many. */
    static final int SOME_RECORDS = 16;

    /** Where records come at random, about one gap in 250 is over this many usual ones. */
    static final int USUAL_GAPS = 8;

    private static final long UNLIMITED = Long.MAX_VALUE;

    /** A gap up to this is small in any split. */
    final long step;

    /** A time that is further beyond the clock is left out. */
    final long mostAhead;

    final boolean isPeriodic;

    /** A gap up to this is climbed as its record comes. */
    final long gapWithoutTick;

    /** How long a split is out of order after a wrong time, since more are likely to come. */
    final long memory;

    /** Whether every time moves the watermark, and the guard only tells what it would have kept from that. */
    final boolean isOff;

    private final long maxLag;

    private GuardRule(
            long maxLag, long gapWithoutTick, long mostAhead, boolean isPeriodic, long memory, boolean isOff) {
        this.maxLag = maxLag;
        this.step = Math.max(maxLag, SECOND);
        this.gapWithoutTick = Math.max(step, gapWithoutTick);
        this.mostAhead = mostAhead;
        this.isPeriodic = isPeriodic;
        this.memory = memory;
        this.isOff = isOff;
    }

    public static GuardRule periodic(long maxLag) {
        return new GuardRule(maxLag, 0, MINUTE, true, LONG_WHILE, false);
    }

    /** Punctuated watermarks are chosen for their immediacy, so far less waits for a tick. */
    public static GuardRule punctuated(long maxLag, long maxAhead) {
        long mostAhead = Math.min(maxAhead, Math.max(maxLag, SECOND));
        return new GuardRule(maxLag, Millis.plus(maxLag, maxAhead), mostAhead, false, LONG_WHILE, false);
    }

    /** Markers are too few to be measured against each other. */
    public static GuardRule markers(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, UNLIMITED, maxAhead, false, LONG_WHILE, false);
    }

    /** For a changelog, in which old times are ordinary and say nothing against a new one. */
    public GuardRule goingByClockAlone() {
        return new GuardRule(maxLag, UNLIMITED, mostAhead, isPeriodic, memory, isOff);
    }

    /** The rule as it meets a split's first wrong time, which is when it lets the most through. */
    public GuardRule withoutMemory() {
        return new GuardRule(maxLag, gapWithoutTick, mostAhead, isPeriodic, 0, isOff);
    }

    public GuardRule turnedOff() {
        return new GuardRule(maxLag, gapWithoutTick, mostAhead, isPeriodic, memory, true);
    }

    public boolean isOff() {
        return isOff;
    }

    public long maxLag() {
        return maxLag;
    }

    public long watermark(long newest) {
        return Millis.minus(Millis.minus(newest, maxLag), 1);
    }

    public boolean isLate(long time, long newest) {
        return Millis.behind(time, newest) > maxLag;
    }

    /** Whether {@code time} is at most a step beyond {@code earlier}. */
    public boolean isWithinStep(long time, long earlier) {
        return Millis.behind(earlier, time) <= step;
    }

    /** Whether a time is the present, which a producer that batches may have taken two seconds to deliver. */
    public boolean isLive(long time, long clock) {
        return Millis.behind(time, clock) <= Millis.plus(step, 2 * SECOND);
    }

    /** Whether no skew explains a time. */
    public boolean isFarBeyondClock(long time, long clock) {
        return Millis.behind(clock, time) > Math.max(MINUTE, mostAhead);
    }

    /** An event cannot happen after it was stored. {@code stamp} is the source's timestamp, or {@link Millis#NONE}. */
    boolean leapsFromStamp(long time, long stamp, long previous) {
        return stamp != NONE
                && gapWithoutTick != UNLIMITED
                && Millis.behind(stamp, time) > MINUTE
                && Millis.behind(previous, time) > Millis.plus(step, MINUTE);
    }

    static boolean fitsStamp(long time, long stamp) {
        return stamp != NONE && Millis.behind(stamp, time) <= MINUTE && Millis.behind(time, stamp) <= MINUTE;
    }
}
