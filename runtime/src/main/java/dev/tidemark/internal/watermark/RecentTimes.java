package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.GuardRule.SECOND;
import static dev.tidemark.internal.watermark.GuardRule.SOME_RECORDS;
import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.Arrays;

/**
 * A split's last 1,024 times, or those of the last 20 s if they are fewer. Records are addressed by how far back they
 * are. Only the last 16 and those since a leap are really kept, since the others cannot raise the newest time.
 */
final class RecentTimes {
    /** A power of two. A leap counts when half of these have followed it, so a shorter run of wrong times does not. */
    private static final int MOST = 1024;

    private static final int SECONDS = (int) (GuardRule.WAIT / SECOND) + 1;

    /** The count at the start of each of the last seconds. Both this and {@link #times} are rings. */
    private final long[] countBySecond = new long[SECONDS];

    private long[] times = new long[SOME_RECORDS];
    private long count;
    private long countAtTick;
    private long second = NONE;

    /** The records from the oldest that waits on. */
    private int undecided;

    void add(long time, boolean waits) {
        if ((waits || undecided > 0) && undecided < MOST && ++undecided > times.length) {
            // With the old ring in both halves, every record is where its number says.
            int length = times.length;
            times = Arrays.copyOf(times, 2 * length);
            System.arraycopy(times, 0, times, length, length);
        }
        times[(int) count++ & (times.length - 1)] = time;
    }

    /** For records that were climbed as they came, and are taken to be evenly spread. */
    void addClimbed(long from, long to, long records) {
        long kept = Math.min(records, SOME_RECORDS);
        long gap = (to - from) / records;
        count += records - kept;
        for (long back = kept - 1; back >= 0; back--) {
            add(to - back * gap, false);
        }
    }

    long get(int back) {
        return times[(int) (count - 1 - back) & (times.length - 1)];
    }

    long count() {
        return count;
    }

    int undecided() {
        return undecided;
    }

    /** Returns how many of the recent records have come since the last tick. */
    int onTick(long uptime) {
        long now = Math.floorDiv(uptime, SECOND);
        second = Math.max(second, now - SECONDS);
        while (second < now) {
            countBySecond[slotOf(++second)] = countAtTick;
        }
        int fresh = (int) Math.min(count - countAtTick, MOST);
        countAtTick = count;
        return fresh;
    }

    private static int slotOf(long second) {
        return (int) Math.floorMod(second, (long) SECONDS);
    }

    long inLastSecond() {
        return count - countBySecond[slotOf(second)];
    }

    /** How many records are recent. Older ones make up a least number. */
    int size(int least) {
        long inTime = count - countBySecond[slotOf(second + 1)];
        return (int) Math.min(Math.max(inTime, least), Math.min(count, MOST));
    }

    /** The highest time that so many of the last records have reached, or {@code newest} if that is higher. */
    long reachedBy(int records, int ofLast, long newest) {
        int size = Math.min(ofLast, undecided);
        int above = 0;
        for (int back = 0; back < size && size >= records; back++) {
            above += get(back) > newest ? 1 : 0;
        }
        if (above < records) {
            return newest;
        }
        long[] sorted = new long[size];
        Arrays.setAll(sorted, this::get);
        Arrays.sort(sorted);
        return sorted[size - records];
    }

    /** The last time that is not below this one, or else {@link Millis#NONE}. */
    long lastFrom(long least) {
        for (int back = 0; back < undecided; back++) {
            if (get(back) >= least) {
                return get(back);
            }
        }
        return NONE;
    }

    /** The middle one of the last gaps between records. A lone gap is not usual, or it would vouch for itself. */
    long usualGap() {
        long[] gaps = new long[(int) Math.min(count, SOME_RECORDS) - 1];
        Arrays.setAll(gaps, back -> Millis.behind(get(back + 1), get(back)));
        Arrays.sort(gaps);
        return gaps.length < 2 ? 0 : gaps[(gaps.length - 1) / 2];
    }

    /** Lets go of the records that count, and of those that are no longer recent. */
    void onDecided(long newest) {
        undecided = Math.min(undecided, size(SOME_RECORDS));
        while (undecided > 0 && get(undecided - 1) <= newest) {
            undecided--;
        }
    }
}
