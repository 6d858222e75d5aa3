package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.SOME_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.WAIT;
import static dev.tidemark.internal.watermark.Millis.NONE;

import org.jspecify.annotations.Nullable;

/**
 * An unbroken run of times that the clock or their source timestamps speak against. If it lasts, a zone or a clock is
 * wrong for good, and time has to move on without right records.
 */
final class LeftOutTimes<T> {
    private final GuardRule rule;

    private @Nullable T record;
    private long latest = NONE;
    private boolean isFarBeyondClock;
    private long records;
    private long recordsAtTick;
    private long since;
    private boolean hasLasted;

    LeftOutTimes(GuardRule rule) {
        this.rule = rule;
    }

    /** A time {@code isFar} beyond the clock if no skew explains it. It does not become right when the clock gets there. */
    void add(@Nullable T latestRecord, long time, boolean isFar) {
        record = latestRecord;
        latest = rule.isLate(time, latest) ? time : Math.max(time, latest);
        isFarBeyondClock = isFar;
        records++;
    }

    boolean isFarBeyondClock() {
        return isFarBeyondClock;
    }

    boolean holdsBack(long newest) {
        return !hasLasted && latest > newest;
    }

    /** Returns how long the run has waited for a right record. */
    long onTick(long now, long clock, boolean hasOtherTimes, GuardObserver<T> observer) {
        since = recordsAtTick == 0 ? now : since;
        // A stray that a pause follows is no run, unless it is all that the split has.
        if (now - since >= WAIT && (records > recordsAtTick || !hasOtherTimes)) {
            hasLasted = true;
            if (latest > clock) {
                observer.onFollowingClock(record, latest, Millis.behind(clock, latest));
            }
        }
        recordsAtTick = records;
        return now - since;
    }

    /**
     * Returns the time that counts because of the run, or {@link Millis#NONE}.
     *
     * @param isTrusted whether the split has been in order, and can wait no longer
     * @param atClocksPace where the split's time would be, had it kept pace with the clock
     */
    long counts(long clock, boolean isTrusted, long atClocksPace) {
        boolean isMany = records >= SOME_RECORDS;
        if (latest <= clock && !isFarBeyondClock) {
            return isTrusted || (hasLasted && isMany) ? latest : NONE;
        }
        // A few strays in a lull must not pull a delayed feed up to the clock.
        return hasLasted ? Math.min(Math.min(latest, clock), isMany ? clock : atClocksPace) : NONE;
    }
}
