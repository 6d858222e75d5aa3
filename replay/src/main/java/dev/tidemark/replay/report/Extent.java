package dev.tidemark.replay.report;

/** The least and the greatest of some offsets in time. */
final class Extent {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;

    void add(long time) {
        min = Math.min(min, time);
        max = Math.max(max, time);
    }

    void add(Extent other) {
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    boolean isEmpty() {
        return min > max;
    }
}
