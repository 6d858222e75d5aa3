package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.ArrayList;
import java.util.List;

/** The jumps of one split, lowest first. In sparse data every record is a jump, so one for each tick is kept. */
final class WaitingJumps {
    /** Enough for a second of Flink's default ticks. */
    private static final int MOST = 8;

    private final GuardRule rule;
    private final GuardObserver observer;
    private final List<Jump> jumps = new ArrayList<>(0);

    WaitingJumps(GuardRule rule, GuardObserver observer) {
        this.rule = rule;
        this.observer = observer;
    }

    boolean isEmpty() {
        return jumps.isEmpty();
    }

    long lowest() {
        return isEmpty() ? NONE : jumps.get(0).reach();
    }

    long highest() {
        return isEmpty() ? NONE : top().reach();
    }

    void vote(long record, long clock, boolean timeStandsStill) {
        for (int i = jumps.size() - 1; i >= 0; i--) {
            Jump jump = jumps.get(i);
            jump.vote(record, clock, timeStandsStill);
            if (jump.isRejected()) {
                jumps.remove(i);
                if (jump.isExposedBy(record)) {
                    observer.onOutliers(jump.time(), Millis.behind(record, jump.time()), jump.records());
                }
            }
        }
    }

    /** Takes a record that has voted and does not count at once. */
    void add(long record, long newest) {
        if (isEmpty()) {
            jumps.add(new Jump(rule, newest, record));
        } else if (record > highest()) {
            if (jumps.size() == MOST || (jumps.size() > 1 && !top().sawTick())) {
                top().restart(highest(), record);
            } else {
                jumps.add(new Jump(rule, highest(), record));
            }
        }
    }

    /** Returns the highest time that counts now, or {@link Millis#NONE}. */
    long onTick(long elapsed, long clock, Patience patience) {
        long counted = NONE;
        for (Jump jump : jumps) {
            counted = Math.max(counted, jump.onTick(elapsed, clock, patience));
        }
        return counted;
    }

    void dropUpTo(long newest) {
        for (int i = jumps.size() - 1; i >= 0; i--) {
            if (jumps.get(i).reach() <= newest) {
                jumps.remove(i);
            }
        }
    }

    private Jump top() {
        return jumps.get(jumps.size() - 1);
    }
}
