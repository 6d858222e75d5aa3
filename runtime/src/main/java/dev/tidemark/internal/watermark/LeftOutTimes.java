package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.FEW_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.LONG_WHILE;
import static dev.tidemark.internal.watermark.GuardRule.SOME_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.WAIT;

import dev.tidemark.internal.watermark.GuardView.LeftOut;
import java.util.Arrays;
import java.util.stream.LongStream;

/** A run of times that were left out, with no other time among them, and what they are taken for. */
final class LeftOutTimes {
    private final GuardRule rule;

    /** The last values of {@link #latest}. */
    private final long[] times = new long[SOME_RECORDS];

    /** A bit for each of {@link #times}, which is set if no skew explains that. */
    private int farAhead;

    private LeftOut kind = LeftOut.NONE;
    private long count;
    private long countAtTick;
    private long first;
    private long latest;
    private long since;
    private boolean followsOn;

    LeftOutTimes(GuardRule rule) {
        this.rule = rule;
    }

    void add(long time, boolean isFarAhead) {
        int slot = slotOf(count);
        first = count == 0 ? time : first;
        latest = count++ == 0 || rule.isLate(time, latest) ? time : Math.max(time, latest);
        times[slot] = latest;
        farAhead = isFarAhead ? farAhead | 1 << slot : farAhead & ~(1 << slot);
    }

    private static int slotOf(long index) {
        return (int) index & (SOME_RECORDS - 1);
    }

    /** Another time has come. */
    void end() {
        kind = LeftOut.NONE;
        count = 0;
        countAtTick = 0;
        farAhead = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean hasGrown() {
        return count > countAtTick;
    }

    /**
     * @param admitted how many other times the split has had
     * @param spacing how far apart those were
     * @param nextTime the highest time that would follow on from them
     */
    void onTick(long now, long admitted, double spacing, long nextTime) {
        if (countAtTick == 0) {
            since = now;
            followsOn = first <= nextTime;
        }
        long age = age(now);
        // A stray that goes on through an outage has far fewer records than the split had.
        boolean isFrequent = admitted == 0
                ? count >= FEW_RECORDS
                : count >= SOME_RECORDS && (admitted < FEW_RECORDS || 2 * count * spacing >= age);
        if (kind == LeftOut.TRAFFIC
                || (age >= WAIT && hasGrown() && isFrequent)
                || (age >= LONG_WHILE && admitted == 0)) {
            kind = LeftOut.TRAFFIC;
        } else if (age >= WAIT && followsOn) {
            kind = LeftOut.EARLY;
        } else {
            kind = age >= LONG_WHILE ? LeftOut.STRAYS : LeftOut.WAITING;
        }
        countAtTick = count;
    }

    LeftOut kind() {
        return kind;
    }

    long age(long now) {
        return now - since;
    }

    /** The highest time, unless a later record was late behind that. */
    long latest() {
        return latest;
    }

    /**
     * The last times that may be right after all, in their order: those that skew explains, if they are most; or all, if
     * the split's traffic has simply run past the clock.
     */
    long[] plausible() {
        int size = (int) Math.min(count, SOME_RECORDS);
        int wrong = followsOn && kind == LeftOut.TRAFFIC ? 0 : farAhead;
        return LongStream.range(2 * Integer.bitCount(wrong) > size ? count : count - size, count)
                .filter(index -> (wrong & 1 << slotOf(index)) == 0)
                .map(index -> times[slotOf(index)])
                .toArray();
    }

    /** There must be a time. */
    static long middleOf(long[] times) {
        long[] sorted = times.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length - RecentTimes.upperHalf(sorted.length)];
    }
}
