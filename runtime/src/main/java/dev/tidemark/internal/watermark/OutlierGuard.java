package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.function.LongSupplier;

/**
 * Decides which of a split's records count toward its newest time: a jump counts once the records after it agree.
 *
 * <p>The caller keeps the newest time, so that it can let records under the {@link #ceiling} count without a call.
 */
public final class OutlierGuard {
    /** After this long, the records that hold time back may be from a clock that is stuck. */
    private static final long STANDSTILL = 20_000;

    private final GuardRule rule;
    private final LongSupplier wallClock;
    private final GuardObserver observer;
    private final WaitingJumps jumps;
    private final SourceStamps stamps;
    private final Patience patience = new Patience();

    /** The wall clock when it was last read. */
    private long clock = NONE;

    private long runBeyondClock;
    private long votersSinceTick;
    private long newestAtTick = NONE;
    private long stillFor;

    public OutlierGuard(GuardRule rule, LongSupplier wallClock, GuardObserver observer) {
        this.rule = rule;
        this.wallClock = wallClock;
        this.observer = observer;
        this.jumps = new WaitingJumps(rule, observer);
        this.stamps = new SourceStamps(rule);
    }

    /** Returns the newest time after this record. {@code stamp} is the source's timestamp, or {@link Millis#NONE}. */
    public long onRecord(long time, long stamp, long newest) {
        if (time > clock) {
            clock = wallClock.getAsLong();
        }
        if (rule.neverCounts(time, clock)) {
            observer.onBeyondClock(time, Millis.behind(clock, time), ++runBeyondClock);
            return newest;
        }
        runBeyondClock = 0;
        if (rule.isFarBehind(time, newest)) {
            return newest;
        }
        long credible = rule.hasJumps() ? stamps.limit(time, stamp, newest) : time;
        if (credible != time) {
            observer.onOutliers(time, Millis.behind(stamp, time), 1);
        }
        return admit(credible, newest);
    }

    private long admit(long time, long newest) {
        votersSinceTick++;
        jumps.vote(time, clock, stillFor >= STANDSTILL);
        if (!rule.countsAtOnce(time, newest, clock)) {
            jumps.add(time, newest);
            return newest;
        }
        return count(time, newest);
    }

    /**
     * Returns the newest time after this tick.
     *
     * @param elapsed the time since the last tick in which the split could have been read
     * @param subtaskRecords the records of all splits in that time
     * @param isQuiet whether the split has been silent for {@code advanceWhenQuiet}
     */
    public long onTick(long elapsed, long subtaskRecords, boolean isQuiet, long newest) {
        clock = wallClock.getAsLong();
        patience.onTick(elapsed, votersSinceTick, subtaskRecords, isQuiet);
        votersSinceTick = 0;
        stamps.onTick(elapsed);
        long counted = count(jumps.onTick(elapsed, clock, patience), newest);
        stillFor = counted == newestAtTick ? stillFor + elapsed : 0;
        newestAtTick = counted;
        return counted;
    }

    private long count(long time, long newest) {
        long counted = Math.max(time, newest);
        jumps.dropUpTo(counted);
        return counted;
    }

    /** Until the next call of another method, a record up to this time would count and change nothing else. */
    public long ceiling(long newest) {
        // The first records after each tick are all looked at, which tells a busy split from a slow one.
        boolean needsEveryRecord = isWaiting() || runBeyondClock > 0 || votersSinceTick < Pace.BUSY_RECORDS;
        return needsEveryRecord ? NONE : Math.min(rule.ceiling(newest, clock), stamps.ceiling());
    }

    public boolean isWaiting() {
        return !jumps.isEmpty();
    }

    /** The newest time; or while there is none, the lowest that waits. */
    public long likelyNewest(long newest) {
        return newest == NONE ? jumps.lowest() : newest;
    }

    /** The highest time that counts or waits. Flink's own generator would be at least this far. */
    public long highest(long newest) {
        return Math.max(newest, jumps.highest());
    }
}
