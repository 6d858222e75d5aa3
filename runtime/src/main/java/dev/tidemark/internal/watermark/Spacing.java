package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** How much event time lies between two of a split's records, on average over the last one or two thousand. */
final class Spacing {
    // Two marks, of which the later replaces the earlier once enough records have passed it.
    private long earlierTime = NONE;
    private long earlierCount;
    private long laterTime;
    private long laterCount;

    void onMove(long newest, long count) {
        if (earlierTime == NONE || count - laterCount >= RecentTimes.MOST) {
            boolean isFirst = earlierTime == NONE;
            earlierTime = isFirst ? newest : laterTime;
            earlierCount = isFirst ? count : laterCount;
            laterTime = newest;
            laterCount = count;
        }
    }

    double millis(long newest, long count) {
        return (double) Millis.behind(earlierTime, newest) / Math.max(1, count - earlierCount);
    }
}
