package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** The distances by which one strategy's guard measures times. Durations are milliseconds. */
public final class GuardRule {
    /** Synchronized clocks differ by less. Times in whole seconds advance by this much, even with no lag. */
    static final long SECOND = 1000;

    /** Skew and ordinary pauses stay under this, and wrong zones and units go beyond it. */
    static final long MINUTE = 60_000;

    /** How long records stay recent, and how long a silence must be to end a wait. Batches come more often. */
    static final long WAIT = 20_000;

    /** The longest that wrong times may keep the guard from following right ones. */
    static final long LONG_WHILE = 5 * MINUTE;

    /** One or two records in a row can be strays. */
    static final int FEW_RECORDS = 3;

    /** Where a third of the times are wrong at random, they are seldom most of this many. */
    static final int SOME_RECORDS = 16;

    /** Where records come at random, about one gap in 250 is over this many usual ones. */
    public static final int USUAL_GAPS = 8;

    private static final long UNLIMITED = Long.MAX_VALUE;

    /** A gap up to this is small in any split. */
    final long step;

    /** A time that is further beyond the clock is left out. */
    final long maxAhead;

    final boolean isPeriodic;

    /** A gap up to this counts without waiting for the records after it. */
    final long gapAtOnce;

    private final long maxLag;
    private final boolean isOff;

    private GuardRule(long maxLag, long maxAhead, boolean isPeriodic, long gapAtOnce, boolean isOff) {
        this.maxLag = maxLag;
        this.step = Math.max(maxLag, SECOND);
        this.maxAhead = maxAhead;
        this.isPeriodic = isPeriodic;
        this.gapAtOnce = gapAtOnce;
        this.isOff = isOff;
    }

    public static GuardRule periodic(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, maxAhead, true, 0, false);
    }

    /** Punctuated watermarks are chosen for their immediacy, so far less waits, and the clock is stricter for that. */
    public static GuardRule punctuated(long maxLag, long maxAhead) {
        return new GuardRule(
                maxLag, Math.min(maxAhead, Math.max(maxLag, SECOND)), false, Millis.plus(maxLag, maxAhead), false);
    }

    /** Markers are too few to be measured against each other. */
    public static GuardRule markers(long maxLag, long maxAhead) {
        return new GuardRule(maxLag, maxAhead, false, UNLIMITED, false);
    }

    /** For a changelog, in which old times are ordinary and say nothing against a new one. */
    public GuardRule goingByClockAlone() {
        return new GuardRule(maxLag, maxAhead, isPeriodic, UNLIMITED, isOff);
    }

    /** Every time then moves the watermark. The guard still judges, so that outliers can be named. */
    public GuardRule turnedOff() {
        return new GuardRule(maxLag, maxAhead, isPeriodic, gapAtOnce, true);
    }

    public boolean isOff() {
        return isOff;
    }

    boolean goesByClockAlone() {
        return gapAtOnce == UNLIMITED;
    }

    public long maxLag() {
        return maxLag;
    }

    public long maxAhead() {
        return maxAhead;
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

    /** An event cannot happen after it was stored. {@code stamp} is the source's timestamp, or {@link Millis#NONE}. */
    boolean leapsFromStamp(long time, long stamp, long previous) {
        return stamp != NONE
                && !goesByClockAlone()
                && Millis.behind(stamp, time) > MINUTE
                && Millis.behind(previous, time) > Millis.plus(step, MINUTE);
    }

    static boolean fitsStamp(long time, long stamp) {
        return stamp != NONE && Millis.behind(stamp, time) <= MINUTE && Millis.behind(time, stamp) <= MINUTE;
    }
}
