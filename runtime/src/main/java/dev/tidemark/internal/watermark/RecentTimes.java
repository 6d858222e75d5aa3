package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.FEW_RECORDS;
import static dev.tidemark.internal.watermark.GuardRule.SECOND;
import static dev.tidemark.internal.watermark.GuardRule.SOME_RECORDS;
import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.Arrays;

/**
 * A split's last 1,024 times, or those of the last 20 s if they are fewer. Records are addressed by how far back they
 * are. Beyond the last 16, only times that wait to be judged are stored.
 */
final class RecentTimes {
    /** A leap counts when half of these have followed it, so a shorter run of wrong times does not. */
    static final int MOST = 1024;

    /** Two such steps lead from {@link GuardRule#SOME_RECORDS} to {@link #MOST}. */
    private static final int GROWTH = 8;

    private static final int SECONDS = (int) (GuardRule.WAIT / SECOND) + 1;

    /** How many records came in each of the last seconds, up to {@link #MOST}. This and {@link #times} are rings. */
    private final short[] recordsBySecond = new short[SECONDS];

    private long[] times = new long[SOME_RECORDS];
    private long count;
    private long countAtTick;
    private long second = NONE;

    /** The records before this one count, or are no longer recent. */
    private long firstUndecided;

    /** The count at which the ring holds nothing but undecided times. */
    private long fullAt = SOME_RECORDS;

    /** The first time since the last tick. */
    private long firstFresh;

    // Ordinary records of which only the number is known, and the front before them.
    private long unseen;
    private long unseenFrom;

    /** How far the unseen records that are not stored had led. */
    private long passed = NONE;

    void addUnseen(long front, int records) {
        unseenFrom = unseen == 0 ? front : unseenFrom;
        unseen += records;
    }

    /** Takes the unseen records to have come evenly up to the front. */
    void spreadUnseen(long front) {
        if (unseen > 0) {
            long kept = Math.min(unseen, SOME_RECORDS);
            long gap = front == unseenFrom ? 0 : (front - unseenFrom) / unseen;
            if (unseen > kept) {
                count += unseen - kept;
                forgetAllBefore(count);
                passed = front - kept * gap;
            }
            unseen = 0;
            for (long back = kept - 1; back >= 0; back--) {
                add(front - back * gap);
            }
        }
    }

    void addSeen(long time) {
        firstFresh = hasGrown() ? firstFresh : time;
        add(time);
    }

    long passed() {
        return passed;
    }

    long firstFresh() {
        return firstFresh;
    }

    long last() {
        return count == 0 ? NONE : get(0);
    }

    void add(long time) {
        long[] ring = times;
        ring[(int) count & (ring.length - 1)] = time;
        if (++count >= fullAt) {
            grow();
        }
    }

    private void grow() {
        int length = times.length;
        if (length < MOST) {
            // With the old ring in every part of the new one, each record is where its number says.
            times = Arrays.copyOf(times, GROWTH * length);
            for (int part = 1; part < GROWTH; part++) {
                System.arraycopy(times, 0, times, part * length, length);
            }
        }
        fullAt = times.length < MOST ? firstUndecided + times.length : Long.MAX_VALUE;
    }

    long get(int back) {
        return times[(int) (count - 1 - back) & (times.length - 1)];
    }

    long count() {
        return count;
    }

    boolean hasGrown() {
        return count > countAtTick;
    }

    /** Returns how many of the recent records have come since the last tick. */
    int onTick(long now) {
        long present = Math.floorDiv(now, SECOND);
        second = Math.max(second, present - SECONDS);
        while (second < present) {
            recordsBySecond[slotOf(++second)] = 0;
        }
        int fresh = (int) Math.min(count - countAtTick, MOST);
        recordsBySecond[slotOf(second)] = (short) Math.min(recordsBySecond[slotOf(second)] + fresh, MOST);
        countAtTick = count;
        return fresh;
    }

    private static int slotOf(long second) {
        return (int) Math.floorMod(second, (long) SECONDS);
    }

    /** How many records are recent. Older ones make up a least number. */
    int size(int least) {
        int inTime = 0;
        for (short records : recordsBySecond) {
            inTime += records;
        }
        return (int) Math.min(Math.max(inTime, least), Math.min(count, MOST));
    }

    /** How many of so many times are from their middle up. It is low enough that two strays never reach it. */
    static int upperHalf(int records) {
        return records - Math.max(0, (records - FEW_RECORDS) / 2);
    }

    /** The middle one of the last times, or {@code newest} if that is higher. */
    long middle(int ofLast, long newest) {
        return reachedBy(upperHalf(ofLast), ofLast, newest);
    }

    /** The highest time that so many of the last records have reached, or {@code newest} if that is higher. */
    long reachedBy(int records, int ofLast, long newest) {
        int size = undecided(ofLast);
        if (size - countBelow(Millis.plus(newest, 1), size) < records) {
            return newest;
        }
        long[] sorted = new long[size];
        Arrays.setAll(sorted, index -> get(size - 1 - index));
        Arrays.sort(sorted);
        return sorted[size - records];
    }

    /**
     * Goes through the last times in their order, and returns how far small gaps lead from {@code start}.
     *
     * @param followedGap what is small too, if another record has come after it
     */
    long climb(long start, int records, long gap, long followedGap) {
        long reach = start;
        for (int back = undecided(records) - 1; back >= 0; back--) {
            // A split with so few records is a test, or is typed by hand.
            boolean isFollowed = back > 0 || count < SOME_RECORDS;
            if (Millis.behind(reach, get(back)) <= Math.max(gap, isFollowed ? followedGap : 0)) {
                reach = Math.max(reach, get(back));
            }
        }
        return reach;
    }

    /** Climbs the last 16 times, but for those that several later ones stay over a step below. */
    long climbUnrefuted(long start, long gap, long step) {
        long reach = start;
        for (int back = undecided(SOME_RECORDS) - 1; back >= 0; back--) {
            long time = get(back);
            if (time > reach && Millis.behind(reach, time) <= gap && countBelow(Millis.minus(time, step), back) < 2) {
                reach = time;
            }
        }
        return reach;
    }

    private int countBelow(long time, int ofLast) {
        int below = 0;
        for (int back = 0; back < ofLast; back++) {
            below += get(back) < time ? 1 : 0;
        }
        return below;
    }

    boolean hasUndecided() {
        return count > firstUndecided;
    }

    private int undecided(int ofLast) {
        return (int) Math.min(ofLast, count - firstUndecided);
    }

    /** The middle one of the last gaps between records. A lone gap is not usual, or it would vouch for itself. */
    long usualGap() {
        long[] gaps = new long[(int) Math.min(count, SOME_RECORDS) - 1];
        Arrays.setAll(gaps, back -> Millis.behind(get(back + 1), get(back)));
        Arrays.sort(gaps);
        return gaps.length < 2 ? 0 : gaps[(gaps.length - 1) / 2];
    }

    /** Lets go of the oldest records for as long as they count, and of those that are no longer recent. */
    void onDecided(long newest) {
        int undecided = undecided(count - firstUndecided <= SOME_RECORDS ? SOME_RECORDS : size(SOME_RECORDS));
        while (undecided > 0 && get(undecided - 1) <= newest) {
            undecided--;
        }
        forgetAllBefore(count - undecided);
    }

    private void forgetAllBefore(long record) {
        firstUndecided = record;
        fullAt = record + times.length;
    }
}
