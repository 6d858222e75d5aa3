package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.MINUTE;
import static dev.tidemark.internal.watermark.GuardRule.SECOND;
import static dev.tidemark.internal.watermark.GuardRule.SOME_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.WAIT;
import static dev.tidemark.internal.watermark.Millis.NONE;

import org.jspecify.annotations.Nullable;

/**
 * Decides which of a split's times count. At each tick it starts from the middle one of the recent times, and climbs
 * for as long as the gaps are small. A gap that is small in any split is climbed as its record comes.
 *
 * @param <T> the records, of which the last doubtful one is kept in order to tell the observer about it
 */
public final class OutlierGuard<T> {
    /** The middle is taken this many records low, so that one or two wrong times are never most of the recent ones. */
    private static final int FEW_RECORDS = 3;

    private final GuardRule rule;
    private final MachineClock machine;
    private final GuardObserver<T> observer;
    private final RecentTimes recent = new RecentTimes();
    private final OutlierFinder<T> finder;

    private @Nullable LeftOutTimes<T> leftOut;
    private long newest = NONE;

    /** The highest time that a guard that is off has seen, unless {@link #newest} is higher. */
    private long unguarded = NONE;

    private boolean trustsStamps;
    private boolean hasHadObjection;

    /** The gap that is climbed as its record comes. In sparse data, an objection before the next tick undoes that. */
    private long gapWithoutTick;

    // The ordinary records that have yet to be added to the recent ones, and the newest time before them.
    private long ordinary;
    private long ordinaryFrom;

    /** A climb starts after this many records. Wrong times from before its start would be a ladder to later ones. */
    private long climbed;

    /** The wall clock when it was last read. */
    private long clock = NONE;

    // As of the last tick. Moments are the machine's uptime, which cannot be stepped.
    private long newestAtTick = NONE;
    private long movedAt = NONE;
    private long recordAt;
    private long objectionAt = NONE;
    private long heldSince = NONE;

    public OutlierGuard(GuardRule rule, MachineClock machine, GuardObserver<T> observer) {
        this.rule = rule;
        this.machine = machine;
        this.observer = observer;
        this.finder = new OutlierFinder<>(rule, observer);
        this.gapWithoutTick = rule.gapWithoutTick;
    }

    /** Until the next call of {@link #onRecord} or {@link #onTick}, a time below this is ordinary unless it is late. */
    public long ceiling() {
        return newest == NONE || recent.undecided() > 0 || leftOut != null
                ? NONE
                : Math.min(Millis.plus(newest, gapWithoutTick), clock + SECOND);
    }

    /** As {@link #onRecord}, for so many ordinary records, of which the highest had this time. */
    public void onOrdinaryRecords(long highest, long records) {
        newest = Math.max(newest, highest);
        ordinary += records;
    }

    /** {@code stamp} is the timestamp that the source gave the record, or {@link Millis#NONE}. */
    public void onRecord(@Nullable T record, long time, long stamp) {
        addOrdinaryRecords();
        unguarded = rule.isOff ? Math.max(current(), time) : NONE;
        // A backlog reads no clock.
        clock = time > clock ? machine.wallMillis() : clock;
        long ahead = Millis.behind(clock, time);
        if (ahead > rule.mostAhead || leapsBeyondClock(time, ahead) || leapsFromStamp(time, stamp)) {
            leaveOut(record, time, ahead);
            return;
        }
        boolean undoes = !rule.isWithinStep(newest, time) && !rule.isLate(time, settled());
        newest = undoes ? Math.max(time, settled()) : newest;
        if (finder.onRecord(record, time, newest, leftOut != null && !leftOut.isFarBeyondClock()) || undoes) {
            hasHadObjection = true;
            gapWithoutTick = rule.gapWithoutTick;
        }
        leftOut = null;
        // A record that is far behind says nothing about those that are ahead.
        if (!rule.isLate(Millis.plus(time, MINUTE), newest)) {
            trustsStamps = GuardRule.fitsStamp(time, stamp);
            boolean counts = (newest == NONE && !rule.isPeriodic) || Millis.behind(newest, time) <= gapWithoutTick;
            recent.add(time, !counts);
            if (counts && time > newest) {
                newest = time;
                climbed = recent.count();
            }
        }
        ordinaryFrom = newest;
    }

    private void addOrdinaryRecords() {
        if (ordinary > 0) {
            recent.addClimbed(ordinaryFrom, newest, ordinary);
            ordinary = 0;
            ordinaryFrom = newest;
        }
    }

    private boolean leapsBeyondClock(long time, long ahead) {
        return ahead > SECOND && rule.isPeriodic && !rule.isWithinStep(time, atClocksPace(machine.uptimeMillis()));
    }

    private boolean leapsFromStamp(long time, long stamp) {
        return trustsStamps && rule.leapsFromStamp(time, stamp, recent.get(0));
    }

    private void leaveOut(@Nullable T record, long time, long ahead) {
        boolean isFarBeyondClock = rule.isFarBeyondClock(time, clock);
        if (isFarBeyondClock) {
            observer.onOutliers(record, time, ahead, 1);
        } else {
            finder.onRecord(record, time, newest, false);
        }
        leftOut = leftOut == null ? new LeftOutTimes<>(rule) : leftOut;
        leftOut.add(record, time, isFarBeyondClock);
    }

    /**
     * Decides what counts, and returns how long the latest records have been kept from moving time.
     *
     * @param cannotWait whether the split has just woken from idleness, or will soon go idle
     */
    public long onTick(boolean cannotWait) {
        addOrdinaryRecords();
        long now = machine.uptimeMillis();
        clock = machine.wallMillis();
        int fresh = recent.onTick(now);
        recordAt = fresh > 0 ? now : recordAt;
        objectionAt = hasHadObjection ? now : objectionAt;
        hasHadObjection = false;
        boolean isInOrder = Millis.behind(objectionAt, now) >= rule.memory;
        // A split with so few records is a test, or is typed by hand.
        long patience = recent.count() < SOME_RECORDS ? SECOND : WAIT;

        if (recent.undecided() > 0 || (fresh > 0 && gapWithoutTick > rule.gapWithoutTick)) {
            climb(now, fresh, isInOrder, cannotWait || now - recordAt >= patience);
            recent.onDecided(newest);
        }
        if (leftOut != null) {
            boolean hasWaited =
                    leftOut.onTick(now, clock, newest != NONE, observer) >= (trustsStamps ? WAIT : patience);
            long time = leftOut.counts(clock, isInOrder && (hasWaited || cannotWait), atClocksPace(now));
            newest = Math.max(newest, time);
            trustsStamps &= time == NONE;
        }
        movedAt = newest > newestAtTick ? now : movedAt;
        newestAtTick = newest;
        ordinaryFrom = newest;
        boolean isHolding = !rule.isOff && (leftOut == null ? finder.highest() > newest : leftOut.holdsBack(newest));
        heldSince = !isHolding ? NONE : heldSince == NONE ? now : heldSince;
        return isHolding ? now - Math.max(heldSince, movedAt) : 0;
    }

    /** {@code isFinal} says that no more records can be waited for. */
    private void climb(long now, int fresh, boolean isInOrder, boolean isFinal) {
        int size = recent.size(isInOrder || isFinal ? FEW_RECORDS : SOME_RECORDS);
        int fromMiddle = size - Math.max(0, (size - FEW_RECORDS) / 2);
        long reach = recent.reachedBy(fromMiddle, size, newest);
        if (fresh > 0 && newest != NONE) {
            reach = Math.max(reach, explainedByClock(now, fresh));
        }
        if (isInOrder && isFinal) {
            // A record that is late in any case must not have the last word.
            long last = recent.lastFrom(Millis.minus(newest, rule.maxLag()));
            reach = last <= clock ? Math.max(reach, last) : reach;
        }

        long usual = isInOrder || isFinal ? Millis.times(recent.usualGap(), GuardRule.USUAL_GAPS) : 0;
        gapWithoutTick = Math.max(rule.gapWithoutTick, isInOrder && rule.isPeriodic ? usual : 0);
        long small = Math.max(Math.max(rule.step, usual), isInOrder ? MINUTE : 0);
        long unclimbed = Math.min(recent.count() - climbed, Math.min(fromMiddle, recent.undecided()));
        for (int back = (int) unclimbed - 1; back >= 0; back--) {
            long time = recent.get(back);
            if (time > reach && Millis.behind(reach, time) <= small) {
                reach = time;
                climbed = recent.count() - back;
            }
        }
        // Within maxLag, the highest time may have come before the climb's start.
        boolean endsAtHighest = leftOut == null && Millis.behind(reach, finder.highest()) <= small;
        newest = endsAtHighest ? Math.max(reach, finder.highest()) : reach;
    }

    /** A gap is no leap if the clock has moved as far, or if it ends at the present. */
    private long explainedByClock(long now, int fresh) {
        long middle = recent.reachedBy(fresh / 2 + 1, fresh, newest);
        // A time that has stood still for so long is held by records from a stuck clock, so one live record will do.
        if (now - movedAt >= GuardRule.LONG_WHILE && newest == newestAtTick && isPresent(recent.get(0))) {
            return recent.get(0);
        }
        return rule.isWithinStep(middle, atClocksPace(now))
                        || (recent.inLastSecond() < SOME_RECORDS && isPresent(middle))
                ? middle
                : NONE;
    }

    private boolean isPresent(long time) {
        return rule.isLive(time, clock) && rule.isLive(clock, time);
    }

    /** Where time would be, had it kept pace with the clock since it last moved. Before any counts, it may be anywhere. */
    private long atClocksPace(long now) {
        return newestAtTick == NONE ? Long.MAX_VALUE : Millis.plus(newestAtTick, now - movedAt);
    }

    /** The newest time that counts, or {@link Millis#NONE}. */
    public long newest() {
        return newest;
    }

    /** The newest time that no objection could undo. */
    public long settled() {
        return gapWithoutTick > rule.gapWithoutTick ? newestAtTick : newest;
    }

    /** The time that the watermark follows. A periodic one never passes the clock. */
    public long current() {
        return rule.isOff ? Math.max(newest, unguarded) : rule.isPeriodic ? Math.min(newest, clock) : newest;
    }

    /** The newest time that would count if no record objected any more, or {@link Millis#NONE}. */
    public long likelyNewest() {
        return Math.max(newest, finder.highest());
    }
}
