package dev.tidemark.replay.report;

import static dev.tidemark.internal.watermark.Millis.NONE;
import static dev.tidemark.internal.watermark.Millis.behind;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.Collection;

/**
 * Tells a partition's wrong times from its right ones, whatever the lag. It can see the records after a time, which a
 * job cannot. In doubt a time is right, since that can only make the report stricter.
 */
final class OutlierJudge {
    /** What is ahead by less may be skew. */
    static final long MINUTE = MINUTES.toMillis(1);

    /** So many records must carry on from before a leap. */
    private static final int WITNESSES = 8;

    /** Delays can explain a shorter leap, as when devices upload in turn, so that takes more witnesses. */
    private static final long SHORT_LEAP = HOURS.toMillis(1);

    /** For a longer leap, one will do at the sample's end. */
    private static final long LONG_LEAP = HOURS.toMillis(12);

    private final long leastLeap;
    private final Disorder disorder = new Disorder();
    private long rightRecords;
    private boolean trustsStamps;

    /** No shorter leap is an outlier. */
    OutlierJudge(long leastLeap) {
        this.leastLeap = leastLeap;
    }

    void onRight(Read read) {
        rightRecords++;
        disorder.add(read.time);
        trustsStamps = fitsStamp(read) || (trustsStamps && read.time < read.stamp);
    }

    /** The time that the last right records are at. */
    long level() {
        return disorder.level();
    }

    /** An event cannot happen after it was stored. That counts only where the source's timestamps have agreed so far. */
    boolean leapsFromStamp(Read read, long highest) {
        return trustsStamps && isBeyondStamp(read) && behind(highest, read.time) > MINUTE;
    }

    /** Whether only the records after this one can tell. */
    boolean isInDoubt(Read read, long highest) {
        long leap = behind(level(), read.time);
        return read.time > highest
                && leap > leastLeap
                && !disorder.explainsAsDisorder(leap)
                && !disorder.explainsAsStep(leap);
    }

    /** Whether most records after one that {@link #isInDoubt} carry on far below it, in an order that is tight beside it. */
    boolean isOutlier(Read read, Collection<Read> later) {
        if (rightRecords == 0 && isBeyondStamp(read) && later.stream().anyMatch(OutlierJudge::fitsStamp)) {
            return true;
        }
        long from = rightRecords > 0 ? level() : middleOf(later);
        long leap = behind(from, read.time);
        if (from == NONE || leap <= leastLeap) {
            return false;
        }
        long near = leap / 4;
        Disorder around = disorder.copy();
        int supporters = 0;
        int witnesses = 0;
        for (Read next : later) {
            if (behind(Math.max(from, around.front()), next.time) <= leap - near) {
                witnesses += behind(next.time, read.time) > near ? 1 : 0;
                around.add(next.time);
                if (around.explainsAsDisorder(leap)) {
                    return false;
                }
            } else if (behind(read.time, next.time) <= leap) {
                supporters++;
            }
        }
        int fewest = leap <= SHORT_LEAP
                ? WITNESSES * WITNESSES
                : leap > LONG_LEAP && rightRecords >= WITNESSES ? 1 : WITNESSES;
        return witnesses >= fewest && witnesses > supporters && !around.explainsAsStep(leap);
    }

    private static long middleOf(Collection<Read> reads) {
        long[] times = reads.stream().mapToLong(read -> read.time).sorted().toArray();
        return times.length == 0 ? NONE : times[times.length / 2];
    }

    private static boolean isBeyondStamp(Read read) {
        return read.stamp != NONE && behind(read.stamp, read.time) > MINUTE;
    }

    private static boolean fitsStamp(Read read) {
        return read.stamp != NONE && !isBeyondStamp(read) && behind(read.time, read.stamp) <= MINUTE;
    }
}
