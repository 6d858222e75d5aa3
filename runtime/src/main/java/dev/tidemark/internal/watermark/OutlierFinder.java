package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import org.jspecify.annotations.Nullable;

/**
 * Tells a wrong time from a real gap by the records after it, and names it. A leap and the records that follow on from
 * it are outliers once as many have carried on from before it.
 */
final class OutlierFinder<T> {
    private final GuardRule rule;
    private final GuardObserver<T> observer;

    private long highest = NONE;

    // The latest leap. It is open for as long as its lead is above zero.
    private @Nullable T record;
    private long from;
    private long to;
    private long records;
    private long lead;

    OutlierFinder(GuardRule rule, GuardObserver<T> observer) {
        this.rule = rule;
        this.observer = observer;
    }

    /**
     * Returns whether the record objects: it is on time, but would be late if every time before it counted.
     *
     * @param hasVeto whether the clock or the source has spoken against the leap too
     */
    boolean onRecord(@Nullable T next, long time, long newest, boolean hasVeto) {
        if (highest <= newest) {
            highest = newest;
            lead = 0;
        }
        if (!rule.isWithinStep(highest, time)) {
            boolean objects = !rule.isLate(time, newest);
            if (objects || hasVeto) {
                onObjection(next, time, hasVeto);
            }
            return objects;
        }
        long gap = Millis.behind(highest, time);
        if (gap > rule.step && (lead == 0 || standsOut(gap))) {
            record = next;
            from = highest;
            to = time;
            records = 1;
            lead = 1;
        } else if (lead > 0) {
            records++;
            lead++;
        }
        highest = Math.max(highest, time);
        return false;
    }

    /** In sparse data every record is over a step away, so a new leap is told from the open one by its size. */
    private boolean standsOut(long gap) {
        return records > 1
                ? gap / GuardRule.USUAL_GAPS > Millis.behind(to, highest) / (records - 1)
                : from == NONE || gap >= Millis.behind(from, to) / 2;
    }

    private void onObjection(@Nullable T next, long time, boolean hasVeto) {
        // A record that is behind what came before the leap too, or is from an unset clock, is itself wrong.
        boolean carriesOn =
                !rule.isLate(time, from) && !rule.isWithinStep(to, time) && !Millis.isFromUnsetClock(time, to);
        if (hasVeto ? lead > 0 : lead == 1 && carriesOn) {
            long ahead = Millis.behind(Math.max(from, time), to);
            // A source that reuses its object has overwritten the record, and another sender would get the blame.
            observer.onOutliers(isSame(record, next) ? null : record, to, ahead, records);
        }
        lead = hasVeto ? 0 : Math.max(0, lead - 1);
        highest = lead == 0 ? time : highest;
    }

    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }

    /** The highest time that is no outlier so far. */
    long highest() {
        return highest;
    }
}
