package dev.tidemark.stream;

import static dev.tidemark.stream.SplitWatermarks.NONE;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a split's records count toward its newest time.
 *
 * <p>The clock alone cannot decide, because on replay yesterday's outlier is no longer in the future. So a record that
 * leaps ahead of the others, or is a little beyond the clock, waits for a vote: each ordinary record cancels one that
 * waits, and five that wait are believed. A quiet second or a long standstill stands in for the vote where records are
 * too few to hold one. The promises that this keeps are in docs/outlier-guard.md.
 */
final class OutlierGuard {
    private static final int QUORUM = 5;
    private static final long QUIET_MILLIS = 1000;
    /** A longer gap between ticks means that the task was held up, as by a collection, not that the split was quiet. */
    private static final long MAX_QUIET_PER_TICK_MILLIS = 500;

    private final long maxLag;
    private final long maxAhead;
    /** How far from the newest time a record may be and still belong with the others. */
    private final long reach;

    private final boolean leapsWait;
    private final MachineClock machine;
    private final @Nullable LongSupplier activityClock;
    private final WatermarkObserver observer;

    /** In order of arrival. */
    private final long[] waiting = new long[QUORUM];

    private int waitingCount;
    private boolean lastRecordWaits;
    /** The last record, if a vote passed it over. Only the next one can tell whether it was an outlier. */
    private long passedOver = NONE;

    private long runBeyondClock;
    /** The wall clock when it was last read. */
    private long clock = NONE;

    private long quietMillis;
    private long quietMeasuredAt;
    private long stillNewest = Long.MAX_VALUE;
    private long stillSince;

    /** Without an activity clock, backpressure looks like quiet, so quiet then decides nothing. */
    OutlierGuard(Settings<?> settings, @Nullable LongSupplier activityClock, WatermarkObserver observer) {
        this.maxLag = settings.maxLagMillis;
        this.maxAhead = settings.maxAheadMillis;
        this.reach = Millis.plus(maxLag, maxAhead);
        this.leapsWait = settings.markers == null;
        this.machine = settings.clock;
        this.activityClock = activityClock;
        this.observer = observer;
    }

    /** Records up to this time need not be shown to {@link #admit}: it would count them and change nothing else. */
    long ceiling(long newest) {
        boolean undecided = waitingCount > 0 || passedOver != NONE || runBeyondClock > 0;
        return undecided || newest == NONE ? NONE : Math.min(clock, Millis.plus(newest, reach));
    }

    /** Returns the newest time after this record. */
    long admit(long timestamp, long newest) {
        boolean leap = leapsWait && newest != NONE && timestamp > Millis.plus(newest, reach);
        if (leap || timestamp > clock) {
            clock = machine.wallMillis();
        }
        lastRecordWaits = false;
        if (timestamp > Millis.plus(clock, maxAhead)) {
            observer.onBeyondClock(timestamp, Millis.behind(clock, timestamp), ++runBeyondClock);
            return newest;
        }
        runBeyondClock = 0;
        if (timestamp < Millis.minus(newest, reach)) {
            return newest;
        }
        reportIfOutlier(passedOver, timestamp);
        passedOver = NONE;
        if (leap || timestamp > clock) {
            return hold(timestamp, newest);
        }
        cancelLargestWaiting(timestamp);
        return Math.max(newest, timestamp);
    }

    /** Returns the newest time after this tick. */
    long tick(long newest) {
        clock = machine.wallMillis();
        long now = activityMillis();
        noteProgress(newest, now);
        if (!lastRecordWaits || activityClock == null) {
            return newest;
        }
        quietMillis += Math.min(now - quietMeasuredAt, MAX_QUIET_PER_TICK_MILLIS);
        quietMeasuredAt = now;
        long last = waiting[waitingCount - 1];
        return quietMillis >= QUIET_MILLIS && last <= clock ? believe(last, newest, now) : newest;
    }

    private long hold(long timestamp, long newest) {
        long now = activityMillis();
        noteProgress(newest, now);
        waiting[waitingCount++] = timestamp;
        if (now - stillSince >= maxAhead) {
            return believe(timestamp, newest, now);
        }
        if (waitingCount == QUORUM) {
            return believe(smallestWaiting(), newest, now);
        }
        lastRecordWaits = true;
        quietMillis = 0;
        quietMeasuredAt = now;
        return newest;
    }

    /** Counts one waiting record, with those within reach of it that the clock has passed, and forgets the rest. */
    private long believe(long believed, long newest, long now) {
        long counted = Math.max(newest, Math.min(believed, clock));
        long limit = Millis.plus(believed, reach);
        long last = waiting[waitingCount - 1];
        for (int i = 0; i < waitingCount; i++) {
            if (waiting[i] > limit) {
                reportIfOutlier(waiting[i], last);
            } else if (waiting[i] <= clock) {
                counted = Math.max(counted, waiting[i]);
            }
        }
        passedOver = last > limit ? last : NONE;
        waitingCount = 0;
        lastRecordWaits = false;
        noteProgress(counted, now);
        return counted;
    }

    private void cancelLargestWaiting(long ordinary) {
        if (waitingCount == 0) {
            return;
        }
        int largest = 0;
        for (int i = 1; i < waitingCount; i++) {
            largest = waiting[i] > waiting[largest] ? i : largest;
        }
        reportIfOutlier(waiting[largest], ordinary);
        waitingCount--;
        System.arraycopy(waiting, largest + 1, waiting, largest, waitingCount - largest);
    }

    private long smallestWaiting() {
        long smallest = waiting[0];
        for (int i = 1; i < waitingCount; i++) {
            smallest = Math.min(smallest, waiting[i]);
        }
        return smallest;
    }

    /** Sparse streams and slightly fast clocks also have records that never count. Those harm nobody. */
    private void reportIfOutlier(long uncounted, long laterRecord) {
        long ahead = Millis.behind(laterRecord, uncounted);
        if (ahead > maxLag) {
            observer.onOutlier(uncounted, ahead);
        }
    }

    /** Ordinary records read no clock, so a standstill is timed from when it is first seen. */
    private void noteProgress(long newest, long now) {
        if (newest != stillNewest) {
            stillNewest = newest;
            stillSince = now;
        }
    }

    private long activityMillis() {
        return activityClock == null ? machine.uptimeMillis() : activityClock.getAsLong();
    }
}
