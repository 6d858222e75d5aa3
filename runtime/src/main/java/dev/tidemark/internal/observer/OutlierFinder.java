package dev.tidemark.internal.observer;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import org.jspecify.annotations.Nullable;

/**
 * Names the records that were ahead. The guard grows wary of any disorder, but blame takes more: a leap and the records
 * that follow on from it are outliers once as many have carried on from before it.
 */
final class OutlierFinder<T> {
    /** Wrong times can also lead up by small gaps. So many records in a row that stay below are no stragglers. */
    private static final int LONGEST_OBJECTION = 16;

    private final GuardRule rule;
    private final OutlierListener<T> listener;

    private long highest = NONE;
    private int objections;

    // The latest leap. It is open for as long as its lead is above zero.
    private @Nullable T record;
    private long from;
    private long to;
    private long records;
    private long lead;

    OutlierFinder(GuardRule rule, OutlierListener<T> listener) {
        this.rule = rule;
        this.listener = listener;
    }

    /** The times up to this count, or have had nothing against them. */
    void accept(long time) {
        highest = Math.max(highest, time);
        lead = to <= time ? 0 : lead;
    }

    /**
     * @param newest the newest time that counts
     * @param hasVeto whether the clock or the source has spoken against the open leap too
     */
    void onRecord(@Nullable T next, long time, long newest, boolean hasVeto) {
        if (!rule.isWithinStep(highest, time)) {
            if (hasVeto || !rule.isLate(time, newest)) {
                onObjection(next, time, hasVeto);
            }
            return;
        }
        long gap = Millis.behind(highest, time);
        if (!rule.isWithinStep(time, highest) && (lead == 0 || standsOut(gap))) {
            record = next;
            from = highest;
            to = time;
            records = 1;
            lead = 1;
        } else if (lead > 0) {
            records++;
            lead++;
        }
        objections = 0;
        highest = Math.max(highest, time);
    }

    /** In sparse data every record is over a step away, so a new leap is told from the open one by its size. */
    private boolean standsOut(long gap) {
        return records > 1
                ? gap / GuardRule.USUAL_GAPS > Millis.behind(to, highest) / (records - 1)
                : from == NONE || gap >= Millis.behind(from, to) / 2;
    }

    private void onObjection(@Nullable T next, long time, boolean hasVeto) {
        if (lead == 0) {
            highest = ++objections >= LONGEST_OBJECTION ? time : highest;
            return;
        }
        // A record that is behind what came before the leap too, or is from an unset clock, is itself wrong.
        boolean carriesOn =
                !rule.isLate(time, from) && !rule.isWithinStep(to, time) && !Millis.isFromUnsetClock(time, to);
        lead = hasVeto ? 0 : lead - 1;
        if (lead == 0) {
            highest = Math.max(from, time);
            if (hasVeto || carriesOn) {
                // A source that reuses its object has overwritten the record, and another sender would get the blame.
                listener.onOutliers(isSame(record, next) ? null : record, to, Millis.behind(highest, to), records);
            }
        }
    }

    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }

    /** Whether records that are in line with this time would tell it nothing. */
    boolean isCalmAt(long front) {
        return lead == 0 && front <= highest;
    }

    /** The highest time among those that a record belongs with: before the open leap, or after it. */
    long frontOf(long time) {
        return lead > 0 && (from != NONE || lead == 1) && !rule.isWithinStep(to, time) ? from : highest;
    }
}
