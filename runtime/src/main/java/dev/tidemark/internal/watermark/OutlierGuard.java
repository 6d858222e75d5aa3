package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a split's records count toward its newest time: a jump counts once the records after it agree.
 *
 * <p>The caller may let records under the {@link #ceiling} pass unseen, and report the highest to {@link #count}.
 *
 * @param <T> the records, which are kept only to tell the observer about them
 */
public final class OutlierGuard<T> {
    private final GuardRule rule;
    private final LongSupplier wallClock;
    private final GuardObserver<T> observer;
    private final RecordPace pace = new RecordPace();
    private final Standstill standstill;
    private final WaitingJumps<T> jumps;

    /** Jumps that their own source timestamps speak against. They have no say on the others. */
    private final WaitingJumps<T> doubtedJumps;

    private final FutureTimes<T> futureTimes;

    private long newest = NONE;
    private boolean trustsStamps;

    /** The wall clock when it was last read. */
    private long clock = NONE;

    private long clockAtLastVote = NONE;

    public OutlierGuard(GuardRule rule, LongSupplier wallClock, GuardObserver<T> observer) {
        this.rule = rule;
        this.wallClock = wallClock;
        this.observer = observer;
        this.standstill = new Standstill(rule);
        this.jumps = new WaitingJumps<>(rule, observer, pace);
        this.doubtedJumps = new WaitingJumps<>(rule, observer, pace);
        this.futureTimes = new FutureTimes<>(observer);
    }

    /** {@code stamp} is the timestamp that the source gave the record, or {@link Millis#NONE}. */
    public void onRecord(@Nullable T record, long time, long stamp) {
        pace.onRecord();
        // A record that was not live at the last reading cannot be now, so a backlog reads no clock.
        if (rule.isLive(time, clock)) {
            clock = wallClock.getAsLong();
        }
        if (rule.isFarBehind(time, newest) || standstill.silences(time, newest)) {
            return;
        }
        boolean isFuture = rule.isFuture(time, clock);
        if (isFuture) {
            futureTimes.add(record, time, clock);
        } else {
            futureTimes.clear();
        }
        if (isFuture && rule.isImplausible(time, clock)) {
            pace.onOutlier();
            observer.onOutliers(record, time, Millis.behind(clock, time), 1);
        } else {
            vote(record, time, stamp, isFuture);
        }
        if (time > newest) {
            standstill.onJump();
        }
    }

    private void vote(@Nullable T record, long time, long stamp, boolean isFuture) {
        boolean isBeyondStamp = rule.isBeyondStamp(time, stamp);
        boolean fitsStamp = rule.fitsStamp(time, stamp);
        trustsStamps |= fitsStamp;
        // In a backlog, a time that agrees with the clock is as suspect as any other jump.
        boolean isLive = !isFuture && rule.isLive(time, clock) && rule.isLive(newest, clockAtLastVote);
        boolean isOnTime = !rule.isLate(time, newest);
        boolean followsDoubted = doubtedJumps.vote(record, time, isOnTime, isOnTime && fitsStamp);
        if (trustsStamps && isBeyondStamp && !isLive && !rule.isWithinStep(time, newest)) {
            if (!followsDoubted) {
                doubtedJumps.add(record, time, newest, clock);
            }
            return;
        }
        boolean isFollowed = jumps.vote(record, time, isOnTime, false);
        clockAtLastVote = clock;
        if (isLive || (!isFuture && rule.followsOn(time, newest))) {
            count(time);
        } else if (!isFollowed) {
            jumps.add(record, time, newest, clock);
        }
    }

    /** Gives each waiting jump its answer, if one is due. {@code now} is the machine's uptime. */
    public void onTick(long now, InputState input) {
        clock = wallClock.getAsLong();
        pace.onTick(now, newest != NONE);
        if (isWaiting()) {
            answerJumps(now, input);
        }
        standstill.onTick(now, newest);
    }

    private void answerJumps(long now, InputState input) {
        // An idle split holds nothing back, so one with outliers need not gamble on its last records.
        boolean isSilent = input == InputState.SILENT || (input == InputState.GOING_IDLE && !pace.hasOutliers());
        boolean isQuiet = input == InputState.QUIET;
        long leastAge = input == InputState.BLOCKED ? Thresholds.OUT_OF_TURN : 0;
        count(jumps.onTick(
                now,
                clock,
                jump -> jump.age(now) >= leastAge
                        && (jump.time() <= clock || isSilent)
                        && jump.hasWon(now, pace, isQuiet, isSilent)));

        long outlasted = doubtedJumps.onTick(
                now, clock, jump -> isSilent || jump.age(now) >= Math.max(leastAge, Thresholds.IMPLAUSIBLE_RUN));
        // A time that the other records have reached in the meantime proves nothing against the timestamps.
        trustsStamps &= !rule.isLate(Math.max(newest, jumps.highest()), outlasted);
        count(outlasted);

        count(futureTimes.onTick(now, clock, leastAge, likelyNewest() != NONE));
    }

    /** Lets a time count. */
    public void count(long time) {
        if (time > newest) {
            newest = time;
            jumps.dropUpTo(time);
            doubtedJumps.dropUpTo(time);
            futureTimes.dropUpTo(time);
        }
    }

    /** Until the next call of another method, a record up to this time would count and change nothing else. */
    public long ceiling() {
        return isWaiting() || !pace.hasSeenEnough() ? NONE : rule.ceiling(newest, clock);
    }

    public boolean isWaiting() {
        return !jumps.isEmpty() || !doubtedJumps.isEmpty() || !futureTimes.isEmpty();
    }

    /** The newest time that counts, or {@link Millis#NONE}. */
    public long newest() {
        return newest;
    }

    /** The time that the watermark follows. */
    public long current() {
        return rule.limitToClock(newest, clock);
    }

    /** The newest time; or while there is none, the one that has waited longest. */
    public long likelyNewest() {
        return newest == NONE ? oldestJump() : newest;
    }

    /** How far the jump that has waited longest has been carried, or {@link Millis#NONE}. */
    public long oldestJump() {
        return jumps.oldest();
    }

    /** The highest time that counts or waits. Flink's own generator would be at least this far. */
    public long highest() {
        return Math.max(Math.max(newest, futureTimes.highest()), Math.max(jumps.highest(), doubtedJumps.highest()));
    }

    /** How long a jump had been held back at the last tick, or zero. Time that follows the clock is not held. */
    public long heldFor() {
        if (futureTimes.followsClock()) {
            return 0;
        }
        return Math.max(futureTimes.heldFor(newest), Math.max(jumps.heldFor(newest), doubtedJumps.heldFor(newest)));
    }
}
