package dev.tidemark.internal.watermark;

/** Hears about the records that the guard kept from moving time. */
public interface GuardObserver {
    /** For a guard whose records another one reports. */
    GuardObserver DEAF = new GuardObserver() {};

    /** Some records, from {@code time} on, were shown to be ahead by the records after them or by the source's stamp. */
    default void onOutliers(long time, long ahead, long records) {}

    /** A record is more than {@code maxAhead} beyond the clock, as were the {@code run - 1} just before it. */
    default void onBeyondClock(long time, long ahead, long run) {}
}
