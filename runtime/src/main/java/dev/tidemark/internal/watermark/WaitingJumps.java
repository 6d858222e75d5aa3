package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some jumps of one split, oldest first. In sparse data every record is a jump, so only a spread of them is kept. */
final class WaitingJumps<T> {
    private final GuardRule rule;
    private final GuardObserver<T> observer;
    private final RecordPace pace;

    /** The first {@link #size} are waiting, and the rest are spare. */
    private final List<Jump<T>> jumps = new ArrayList<>(0);

    private int size;
    private long now;

    WaitingJumps(GuardRule rule, GuardObserver<T> observer, RecordPace pace) {
        this.rule = rule;
        this.observer = observer;
        this.pace = pace;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns whether the voter follows on from a jump. With {@code hasVeto}, its objection is final. */
    boolean vote(@Nullable T voter, long time, boolean isOnTime, boolean hasVeto) {
        boolean isFollowed = false;
        for (int i = size - 1; i >= 0; i--) {
            Jump<T> jump = jumps.get(i);
            isFollowed |= jump.vote(time, isOnTime);
            if (jump.isOutvoted() || (hasVeto && rule.isLate(time, jump.reach()))) {
                reportIfExposed(jump, voter, time);
                remove(i);
            }
        }
        return isFollowed;
    }

    private void reportIfExposed(Jump<T> jump, @Nullable T voter, long time) {
        if (jump.isExposedBy(time)) {
            // A source that reuses its object has overwritten the record, and another sender would get the blame.
            T record = isSame(jump.record(), voter) ? null : jump.record();
            pace.onOutlier();
            observer.onOutliers(record, jump.time(), Millis.behind(time, jump.time()), jump.records());
        }
    }

    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }

    /** Takes a record that has voted, and neither counts at once nor follows on from a jump. */
    void add(@Nullable T record, long time, long newest, long clock) {
        Jump<T> last = isEmpty() ? null : jumps.get(size - 1);
        boolean risesFromLast = last != null && time > last.reach();
        long before = last != null && risesFromLast ? Math.max(last.reach(), newest) : newest;
        boolean followsNoJump = last == null || last.records() > 1;
        // Of rising jumps between two ticks, the last stands for the rest. The oldest stays, as a time to start from.
        if (last == null || !risesFromLast || last.wasTicked() || size == 1) {
            last = append();
        }
        last.start(record, time, before, clock, followsNoJump);
    }

    private Jump<T> append() {
        if (size == Thresholds.WAITING_JUMPS) {
            remove(closestToItsNeighbours());
        }
        if (size == jumps.size()) {
            jumps.add(new Jump<>(rule));
        }
        return jumps.get(size++);
    }

    /** The jump whose loss delays time least: the one after it then counts in its place. */
    private int closestToItsNeighbours() {
        int closest = 1;
        for (int i = 2; i < size - 1; i++) {
            closest = gapAround(i) < gapAround(closest) ? i : closest;
        }
        return closest;
    }

    private long gapAround(int index) {
        return jumps.get(index - 1).age(now) - jumps.get(index + 1).age(now);
    }

    private void remove(int index) {
        Jump<T> spare = jumps.remove(index);
        spare.release();
        jumps.add(spare);
        size--;
    }

    /** Returns the highest time that counts now, or {@link Millis#NONE}. What lies beyond the clock waits on. */
    long onTick(long uptime, long clock, Predicate<Jump<T>> counts) {
        now = uptime;
        long counted = NONE;
        for (int i = 0; i < size; i++) {
            Jump<T> jump = jumps.get(i);
            counted = counts.test(jump) ? Math.max(counted, Math.min(jump.reach(), clock)) : counted;
            jump.onTick(now);
        }
        return counted;
    }

    void dropUpTo(long newest) {
        for (int i = size - 1; i >= 0; i--) {
            if (jumps.get(i).reach() <= newest) {
                remove(i);
            }
        }
    }

    /** How far the oldest has been carried, or {@link Millis#NONE}. */
    long oldest() {
        return isEmpty() ? NONE : jumps.get(0).reach();
    }

    long highest() {
        long highest = NONE;
        for (int i = 0; i < size; i++) {
            highest = Math.max(highest, jumps.get(i).reach());
        }
        return highest;
    }

    /** How long the oldest jump of which nothing counts had waited at the last tick. */
    long heldFor(long newest) {
        for (int i = 0; i < size; i++) {
            if (jumps.get(i).time() > newest) {
                return jumps.get(i).age(now);
            }
        }
        return 0;
    }
}
