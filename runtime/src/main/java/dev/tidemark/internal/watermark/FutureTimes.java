package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import org.jspecify.annotations.Nullable;

/**
 * A split's unbroken run of times beyond the clock. If it lasts, the zone or a clock is wrong for good, and the best
 * time that the split has is the machine's.
 */
final class FutureTimes<T> {
    private final GuardObserver<T> observer;

    private @Nullable T latestRecord;
    private long latest;
    private long lowest;
    private long highest = NONE;
    private long firstCameAt;
    private boolean keepsComing;
    private boolean grewSinceTick;

    private long since = NONE;
    private long age;
    private boolean followsClock;

    FutureTimes(GuardObserver<T> observer) {
        this.observer = observer;
    }

    boolean isEmpty() {
        return highest == NONE;
    }

    void add(@Nullable T record, long time, long clock) {
        firstCameAt = isEmpty() ? clock : firstCameAt;
        keepsComing |= Millis.behind(firstCameAt, clock) >= Thresholds.IMPLAUSIBLE_RUN;
        latestRecord = record;
        latest = time;
        lowest = isEmpty() ? time : Math.min(lowest, time);
        highest = Math.max(highest, time);
        grewSinceTick = true;
    }

    void clear() {
        if (!isEmpty()) {
            latestRecord = null;
            highest = NONE;
            keepsComing = false;
            since = NONE;
            age = 0;
            followsClock = false;
        }
    }

    /** Returns the time that counts because of the run, or {@link Millis#NONE}. */
    long onTick(long now, long clock, long leastAge, boolean hasOtherTimes) {
        if (isEmpty()) {
            return NONE;
        }
        since = since == NONE ? now : since;
        age = now - since;
        boolean hasLasted = age >= Math.max(leastAge, Thresholds.IMPLAUSIBLE_RUN);
        // A stray record that a pause follows is no run. It waits until the clock has caught up with it.
        boolean starts = !followsClock && (keepsComing || (hasLasted && (!hasOtherTimes || lowest <= clock)));
        followsClock |= starts;
        if (followsClock && (starts || grewSinceTick) && latest > clock) {
            observer.onFollowingClock(latestRecord, latest, Millis.behind(clock, latest));
        }
        grewSinceTick = false;
        return followsClock ? Math.min(highest, clock) : NONE;
    }

    void dropUpTo(long newest) {
        if (highest <= newest) {
            clear();
        }
    }

    boolean followsClock() {
        return followsClock;
    }

    long highest() {
        return highest;
    }

    /** How long the run had been kept from moving time at the last tick. */
    long heldFor(long newest) {
        return lowest <= newest ? 0 : age;
    }
}
