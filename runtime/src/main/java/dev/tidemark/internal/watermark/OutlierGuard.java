package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.FEW_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.LONG_WHILE;
import static dev.tidemark.internal.watermark.GuardRule.MINUTE;
import static dev.tidemark.internal.watermark.GuardRule.SECOND;
import static dev.tidemark.internal.watermark.GuardRule.SOME_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.USUAL_GAPS;
import static dev.tidemark.internal.watermark.GuardRule.WAIT;
import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a split's times count. The records after a time are its judges. The clock speaks only against
 * leaps, and is no ceiling.
 *
 * <p>As it comes, a time is <em>left out</em> if the clock or its source timestamp speaks against it. Otherwise it is
 * admitted. The <em>front</em> is the highest admitted time that later records have not <em>refuted</em>, which they do
 * by being late behind it, but in line with the records before it.
 *
 * <p>At each tick, the <em>newest</em> time that counts moves up, and never down:
 *
 * <ul>
 *   <li>A <em>trusting</em> split follows the front, as Flink does. After a leap it waits until most recent records
 *       have followed, or for a silence.
 *   <li>For five minutes after a wrong time, a split is <em>wary</em>. It follows the middle one of its last 16 times.
 *   <li>Times that are left out move nothing, unless they are the split's whole traffic.
 * </ul>
 */
public final class OutlierGuard implements GuardView {
    /** What became of a time as it came. */
    public enum Verdict {
        ADMITTED,
        /** It is left out, but could be skew, or could be right while its source timestamp is wrong. */
        DOUBTED,
        /** It is left out, and over a minute beyond the clock. */
        FAR_AHEAD
    }

    private enum Trust {
        TRUSTING,
        /** As wary. The five minutes start at the next tick, so that a record need not read a clock. */
        JUST_REFUTED,
        WARY
    }

    private final GuardRule rule;
    private final RecentTimes recent = new RecentTimes();
    private final SplitClock clock;
    private final Spacing spacing = new Spacing();
    private @Nullable LeftOutTimes leftOut;

    private long front = NONE;
    private long newest = NONE;

    /** The newest time before it last moved. */
    private long newestBefore = NONE;

    /** With the front, the highest of all times. */
    private long highest = NONE;

    private Trust trust = Trust.TRUSTING;
    private long waryUntil;

    /** Whether the front has got beyond the newest time by more than small gaps. */
    private boolean hasLeapt = true;

    // Late records that speak against the front. Each record in line with it that has come since takes one back.
    private int objections;
    private long countAtObjection;

    private boolean trustsStamps;

    // A time is ordinary if it is at most a step behind the front, a small gap beyond it, and under the ceiling.
    private final long step;
    private long smallGap;
    private long ceiling = NONE;

    /** The uptime, which does not run on while backpressure keeps the split's records from being read. */
    private long now = NONE;

    private long silence;

    public OutlierGuard(GuardRule rule, MachineClock machine) {
        this.rule = rule;
        this.clock = new SplitClock(rule, machine);
        this.step = rule.step;
        this.smallGap = rule.step;
    }

    /** A short cut for {@link #onRecord}, which must be called if this returns false. It does after each tick. */
    public boolean admitIfOrdinary(long time) {
        if (time > ceiling || time < front - step || time - front > smallGap) {
            return false;
        }
        if (needsNoTimes()) {
            admitOrdinary(time, 1);
        } else {
            front = Math.max(front, time);
            recent.add(time);
        }
        return true;
    }

    /** Whether it is enough to hear of ordinary records in sum, since the front is simply followed. */
    public boolean needsNoTimes() {
        return trust == Trust.TRUSTING && !hasLeapt;
    }

    /** A time below this is ordinary, unless it is over a step behind the front. */
    public long ceiling() {
        return Math.min(ceiling, Millis.plus(front, smallGap));
    }

    /** As so many calls of {@link #admitIfOrdinary}, while the guard {@link #needsNoTimes}. */
    public void admitOrdinary(long highestTime, int records) {
        recent.addUnseen(front, records);
        front = Math.max(front, highestTime);
    }

    /** {@code stamp} is the timestamp that the source gave the record, or {@link Millis#NONE}. */
    public Verdict onRecord(long time, long stamp) {
        if (ceiling != NONE && time < front - step && !hasSay(time)) {
            return Verdict.ADMITTED;
        }
        recent.spreadUnseen(front);
        highest = Math.max(highest, Math.max(front, time));
        long previous = recent.last();
        if (clock.speaksAgainst(time, previous) || (trustsStamps && rule.leapsFromStamp(time, stamp, previous))) {
            return leaveOut(time);
        }
        if (hasSay(time)) {
            if (hasRun()) {
                becomeWary();
            }
            trustsStamps = GuardRule.fitsStamp(time, stamp);
            admit(time);
        }
        // With a front this far from zero, the short cut cannot overflow, and never takes the 0 of an invalid record.
        ceiling = front > step && !hasRun() ? clock.ceiling() : NONE;
        return Verdict.ADMITTED;
    }

    /** A record that is far behind says nothing about the others, unless it is they that are wrong. */
    private boolean hasSay(long time) {
        return !rule.isLate(Millis.plus(time, LONG_WHILE), newest) || clock.isPresent(time);
    }

    private Verdict leaveOut(long time) {
        boolean isFarAhead = clock.leadOf(time) > MINUTE;
        leftOut = leftOut == null ? new LeftOutTimes(rule) : leftOut;
        leftOut.add(time, isFarAhead);
        ceiling = NONE;
        return isFarAhead ? Verdict.FAR_AHEAD : Verdict.DOUBTED;
    }

    private void admit(long time) {
        if (leftOut != null) {
            leftOut.end();
        }
        if (time > front) {
            hasLeapt |= Millis.behind(front, time) > smallGap;
            front = time;
        } else if (!rule.isWithinStep(front, time) && !rule.isLate(time, newestBefore) && !rule.goesByClockAlone()) {
            object(time);
        }
        recent.addSeen(time);
    }

    /** One record that is still on time refutes the front. One that is already late could be a straggler. */
    private void object(long time) {
        long standing = Math.max(0, objections - (recent.count() - countAtObjection));
        objections = rule.isLate(time, newest) ? (int) standing + 1 : FEW_RECORDS;
        countAtObjection = recent.count() + 1;
        if (objections >= FEW_RECORDS) {
            objections = 0;
            front = time;
            becomeWary();
        }
    }

    private void becomeWary() {
        trust = Trust.JUST_REFUTED;
        smallGap = step;
    }

    /** Counts what needs no waiting, for a generator that cannot leave that to the next tick. */
    public void countAtOnce() {
        if (needsNoTimes()) {
            count(front);
        } else if (newest == NONE ? !rule.isPeriodic : Millis.behind(newest, recent.last()) <= rule.gapAtOnce) {
            count(recent.last());
        }
    }

    /**
     * Decides what counts.
     *
     * @param readable for how long records could have been read since the last tick
     * @param cannotWait whether the split has just woken from idleness, or will soon go idle
     */
    public void onTick(long readable, boolean cannotWait) {
        recent.spreadUnseen(front);
        passTime(readable);
        if (leftOut != null && hasRun()) {
            judge(leftOut, cannotWait);
        }
        int fresh = recent.onTick(now);
        if (fresh > 0) {
            clock.onRecords(recent.firstFresh(), recent.last());
        }

        boolean isFinal = cannotWait || silence >= longestWait();
        long reach = rule.goesByClockAlone()
                ? front
                : trust == Trust.TRUSTING ? reachWhileTrusting(fresh, isFinal) : reachWhileWary(fresh, isFinal);
        // A split's first two records cannot take it beyond the clock, unless waiting could lose records.
        boolean isBorneOut = recent.count() >= FEW_RECORDS || rule.isWithinStep(reach, clock.wall());
        if (isBorneOut || cannotWait || silence >= LONG_WHILE) {
            count(reach);
        }

        if (trust == Trust.TRUSTING && rule.isPeriodic && fresh > 0 && (hasLeapt || smallGap > step)) {
            smallGap = measureSmallGap();
        }
        hasLeapt = front > newest || newest == NONE;
        recent.onDecided(newest);
        clock.onDecided(newest, recent.count());
        ceiling = NONE;
    }

    private void passTime(long readable) {
        clock.read();
        boolean hadRecords = recent.hasGrown() || (leftOut != null && leftOut.hasGrown());
        now = hadRecords || now == NONE ? clock.uptime() : Math.min(now + readable, clock.uptime());
        silence = recent.hasGrown() ? 0 : silence + readable;
        if (trust == Trust.JUST_REFUTED) {
            waryUntil = now + LONG_WHILE;
            trust = Trust.WARY;
        } else if (now >= waryUntil) {
            trust = Trust.TRUSTING;
        }
    }

    /** The front, unless a leap leads there. {@code isFinal} says that no more records can be waited for. */
    private long reachWhileTrusting(int fresh, boolean isFinal) {
        if (!hasLeapt || front <= newest || isFinal || (fresh > 0 && keepsPace(front, step))) {
            return front;
        }
        int size = recent.size(FEW_RECORDS);
        long start = startOfClimb(size, fresh);
        long gap = measureSmallGap();
        return orFrontWithin(gap, recent.climb(start, RecentTimes.upperHalf(size), gap, MINUTE));
    }

    /** The middle one of the last times, unless a leap leads there. In a silence, it goes on over the small gaps. */
    private long reachWhileWary(int fresh, boolean isFinal) {
        if (!recent.hasUndecided()) {
            return newest;
        }
        // A device that goes on through an outage must not outvote the many that are held up.
        int size = recent.size(isFinal ? FEW_RECORDS : Math.max(SOME_RECORDS, usualRecords()));
        long start = startOfClimb(size, fresh);
        long gap = measureSmallGap();
        long middle = recent.middle((int) Math.min(recent.count(), SOME_RECORDS), newest);
        long reach = Math.max(start, Math.min(middle, recent.climb(start, RecentTimes.upperHalf(size), gap, 0)));
        return isFinal ? orFrontWithin(gap, recent.climbUnrefuted(reach, gap, step)) : reach;
    }

    private long startOfClimb(int size, int fresh) {
        return Math.max(Math.max(recent.middle(size, newest), recent.passed()), explainedByClock(fresh));
    }

    /** The highest time may have come before a climb's start. */
    private long orFrontWithin(long gap, long reach) {
        return Millis.behind(reach, front) <= gap ? Math.max(reach, front) : reach;
    }

    /** A gap is no leap if the clock has moved as far, or if it ends at the present. */
    private long explainedByClock(int fresh) {
        if (fresh == 0 || newest == NONE) {
            return NONE;
        }
        // A time that has stood still for so long is held by records from a stuck clock, so one live record will do.
        if (clock.sinceMove() >= LONG_WHILE && clock.isPresent(recent.last())) {
            return recent.last();
        }
        long latest = recent.reachedBy(fresh / 2 + 1, fresh, newest);
        boolean isTrusting = trust == Trust.TRUSTING;
        boolean isPresent = fresh < SOME_RECORDS && clock.isPresent(latest) && (isTrusting || !clock.isDelayed());
        return isPresent || keepsPace(latest, isTrusting ? step : 0) ? latest : NONE;
    }

    private boolean keepsPace(long time, long slack) {
        return newest != NONE && Millis.behind(clock.atClocksPace(), time) <= slack;
    }

    /** Skew is admitted once it is the split's traffic, or the clock has got there. Anything more only follows the clock. */
    private void judge(LeftOutTimes run, boolean cannotWait) {
        boolean isTrusting = trust == Trust.TRUSTING;
        long nextTime = isTrusting && recent.count() >= FEW_RECORDS ? Millis.plus(front, measureSmallGap()) : NONE;
        run.onTick(now, recent.count(), spacing.millis(newest, recent.count()), nextTime);
        boolean isTraffic = run.kind() == LeftOut.TRAFFIC;
        boolean isFinal = cannotWait || run.age(now) >= (trustsStamps ? WAIT : longestWait());

        long[] plausible = isTraffic || (isTrusting && isFinal) ? run.plausible() : new long[0];
        if (plausible.length > 0 && clock.leadOf(LeftOutTimes.middleOf(plausible)) <= (isTraffic ? rule.maxAhead : 0)) {
            trustsStamps = false;
            Arrays.stream(plausible)
                    .filter(time -> clock.leadOf(time) <= rule.maxAhead)
                    .forEach(this::admit);
        } else if (run.kind().movesTime()) {
            count(Math.min(run.latest(), clock.timeToFollow()));
        }
    }

    /** A split with so few records, none of them from the future, is a test or is typed by hand. */
    private long longestWait() {
        return recent.count() < SOME_RECORDS && clock.leadOf(front) <= SECOND ? SECOND : WAIT;
    }

    /** How many records are recent while the split has its usual traffic. */
    private int usualRecords() {
        double millis = spacing.millis(newest, recent.count());
        return millis == 0 ? 0 : (int) (WAIT / millis);
    }

    private long measureSmallGap() {
        return Math.max(step, Millis.times(recent.usualGap(), USUAL_GAPS));
    }

    private void count(long time) {
        if (time > newest) {
            newestBefore = newest;
            newest = time;
            spacing.onMove(time, recent.count());
        }
    }

    private long undisputed() {
        return needsNoTimes() ? Math.max(front, newest) : newest;
    }

    private boolean hasRun() {
        return leftOut != null && !leftOut.isEmpty();
    }

    @Override
    public GuardRule rule() {
        return rule;
    }

    @Override
    public long newest() {
        return newest;
    }

    @Override
    public long current() {
        return rule.isOff() ? highest() : newest;
    }

    @Override
    public long expected() {
        return rule.isOff() ? highest() : undisputed();
    }

    @Override
    public long front() {
        return front;
    }

    @Override
    public long disputed() {
        long reached = silence == 0 ? NONE : recent.reachedBy(SOME_RECORDS / 4, SOME_RECORDS, newest);
        return reached > Math.max(front, newest) ? reached : NONE;
    }

    @Override
    public long highest() {
        return Math.max(highest, front);
    }

    @Override
    public long clock() {
        return clock.wall();
    }

    @Override
    public LeftOut leftOut() {
        return leftOut == null ? LeftOut.NONE : leftOut.kind();
    }
}
