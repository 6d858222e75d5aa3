package dev.tidemark.replay;

import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A partition's next records. The first is judged by those after it. */
final class Lookahead<T> {
    /** A power of two. A run of wrong times is found if it is less than half as long. */
    private static final int CAPACITY = 128;

    /** In quick data, later records catch up with a small error, so the nearest are also asked on their own. */
    private static final int NEAREST = 16;

    private final long[] times = new long[CAPACITY];
    private final long[] positions = new long[CAPACITY];
    private final boolean[] movesTime = new boolean[CAPACITY];
    private final boolean[] doubted = new boolean[CAPACITY];

    private final List<@Nullable T> records = new ArrayList<>(Collections.nCopies(CAPACITY, null));
    private int first;
    private int size;

    /** The record may be left out if nobody will ask for it. */
    void add(@Nullable T record, long time, long position, boolean mayMoveTime, boolean isDoubted) {
        int slot = slot(size++);
        records.set(slot, record);
        times[slot] = time;
        positions[slot] = position;
        movesTime[slot] = mayMoveTime;
        doubted[slot] = isDoubted;
    }

    boolean isFull() {
        return size == CAPACITY;
    }

    boolean isEmpty() {
        return size == 0;
    }

    long time() {
        return times[first];
    }

    @Nullable
    T record() {
        return records.get(first);
    }

    long leadOverNext() {
        return size > 1 ? Millis.behind(times[slot(1)], time()) : 0;
    }

    long position() {
        return positions[first];
    }

    boolean mayMoveTime() {
        return movesTime[first];
    }

    /** Whether its source timestamp speaks against it. */
    boolean isDoubted() {
        return doubted[first];
    }

    void advance() {
        first = slot(1);
        size--;
    }

    /**
     * Whether most of the records after the first carry on from before it, and it would make them late. This asks more
     * than a running guard does, so on a busy split that guard keeps out whatever is found here.
     */
    boolean isOutlier(GuardRule rule, long newest) {
        long time = time();
        int objections = 0;
        for (int i = 1; i < size; i++) {
            long later = times[slot(i)];
            if (rule.isLate(later, time) && carriesOn(later, rule, newest)) {
                objections++;
            }
            if (i == NEAREST && isClearMajority(objections, NEAREST)) {
                return true;
            }
        }
        return isClearMajority(objections, size - 1);
    }

    /** A record that is further behind the newest time than the first is ahead of it shows only disorder. */
    private boolean carriesOn(long later, GuardRule rule, long newest) {
        // A first record has nothing before it, so only a step's lead over the others makes it a jump.
        return (newest != Millis.NONE || Millis.behind(later, time()) > rule.step())
                && Millis.behind(later, newest) < Millis.behind(newest, time())
                && !rule.isFarBehind(later, newest)
                && !Millis.isFromUnsetClock(later, time());
    }

    /** Two partitions that take turns are half and half, and neither is wrong. */
    private static boolean isClearMajority(int votes, int of) {
        return 100 * votes > 55 * of;
    }

    private int slot(int offset) {
        return (first + offset) & (CAPACITY - 1);
    }
}
