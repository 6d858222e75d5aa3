package dev.tidemark.stream;

/** Hears from a generator about records that are not ordinary. "Newest" is the largest time that has counted. */
public interface WatermarkObserver {
    /** A record is within {@code maxLag}, but further behind than any before it in its split. */
    default void onFurthestBehind(long behind) {}

    /** A record is further behind than {@code maxLag}. */
    void onLate(long timestamp, long behind);

    /** A record was kept from moving time, and a later one showed that it would have made others late. */
    void onOutlier(long timestamp, long aheadOfLaterRecord);

    /** A record is more than {@code maxAhead} beyond the clock, as were the {@code run - 1} just before it. */
    void onBeyondClock(long timestamp, long aheadOfClock, long run);

    /** Flink's watermark interval has passed. */
    default void onTick() {}
}
