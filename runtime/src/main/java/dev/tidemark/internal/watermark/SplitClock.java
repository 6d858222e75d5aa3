package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.FEW_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.MINUTE;
import static dev.tidemark.internal.watermark.GuardRule.SECOND;
import static dev.tidemark.internal.watermark.GuardRule.WAIT;
import static dev.tidemark.internal.watermark.Millis.NONE;

/** The machine's clock beside one split's time, and what it can say against a record. Moments are the uptime. */
final class SplitClock {
    private final GuardRule rule;
    private final MachineClock machine;

    /** As last read, which is at each tick and for a record that may be too far beyond it. */
    private long wall = NONE;

    private long uptime;

    // The split's newest time at the last tick, and when it got there.
    private long newest = NONE;
    private long movedAt;

    /** Whether the split is live, or has kept pace with the clock. */
    private boolean isSteady;

    private long steadySince;

    // A bit for each of the last 16 ticks that had records, which is set if their first was ahead of the clock.
    private char aheadOfClock;
    private int samples;

    // How far beyond the wall clock a time may be: one that follows on from the record before it, and any other.
    private long leadOfPrevious;
    private long leadOfAny;

    SplitClock(GuardRule rule, MachineClock machine) {
        this.rule = rule;
        this.machine = machine;
        this.leadOfAny = rule.isPeriodic && rule.goesByClockAlone() ? Math.min(SECOND, rule.maxAhead) : rule.maxAhead;
    }

    /** The clock has nothing against a time up to this. */
    long ceiling() {
        return Millis.plus(wall, leadOfAny);
    }

    /** Whether a time is beyond {@code maxAhead}, or leaps beyond the clock from the time before it. */
    boolean speaksAgainst(long time, long previous) {
        if (time <= ceiling()) {
            return false;
        }
        wall = machine.wallMillis();
        long lead = leadOf(time);
        return lead > rule.maxAhead
                || (lead > leadOfAny
                        && lead > leadOfPrevious
                        && previous != NONE
                        && !rule.isWithinStep(time, previous));
    }

    /** How far a time is beyond the clock. */
    long leadOf(long time) {
        return Millis.behind(wall, time);
    }

    /** Takes the first and the last time of a tick that had any. */
    void onRecords(long first, long last) {
        aheadOfClock = (char) (aheadOfClock << 1 | (leadOf(first) > SECOND ? 1 : 0));
        samples = Math.min(samples + 1, Character.SIZE);
        leadOfPrevious = leadOf(Millis.plus(last, rule.step));
    }

    /** Starts a tick. */
    void read() {
        wall = machine.wallMillis();
        uptime = machine.uptimeMillis();
    }

    /** Ends a tick. The clock speaks against leaps only in a split that is steady, and not ahead of it anyway. */
    void onDecided(long next, long records) {
        if (next > newest) {
            steadySince = next > Millis.plus(atClocksPace(), MINUTE) ? uptime : steadySince;
            boolean isNearlyLive = rule.isWithinStep(next, atClocksPace()) && Millis.behind(next, wall) <= MINUTE;
            isSteady = records >= FEW_RECORDS && (uptime - steadySince >= WAIT || isPresent(next) || isNearlyLive);
            movedAt = uptime;
            newest = next;
        }
        boolean isAhead = Integer.bitCount(aheadOfClock) > samples / 2;
        long leap = Math.max(SECOND, leadOf(Millis.plus(atClocksPace(), rule.step)));
        // In a changelog no record can object, so the clock must speak in a backlog too.
        boolean speaks = rule.isPeriodic && !isAhead && (isSteady || rule.goesByClockAlone());
        leadOfAny = speaks ? Math.min(leap, rule.maxAhead) : rule.maxAhead;
    }

    long wall() {
        return wall;
    }

    long uptime() {
        return uptime;
    }

    long sinceMove() {
        return uptime - movedAt;
    }

    /** Where the split's time would be, had it kept pace with the clock since it last moved. */
    long atClocksPace() {
        return newest == NONE ? NONE : Millis.plus(newest, sinceMove());
    }

    /** Where time is if it moves with the clock. A delayed feed keeps its delay, which a backlog does not have. */
    long timeToFollow() {
        return isSteady ? Math.min(wall, atClocksPace()) : wall;
    }

    /** Whether the split keeps pace with the clock, but behind it. A fast device can then pass for the present. */
    boolean isDelayed() {
        return isSteady && !rule.isLive(atClocksPace(), wall);
    }

    boolean isPresent(long time) {
        return leadOf(time) <= SECOND && rule.isLive(time, wall);
    }
}
