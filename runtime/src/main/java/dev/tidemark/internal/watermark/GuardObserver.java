package dev.tidemark.internal.watermark;

import org.jspecify.annotations.Nullable;

/** Hears about the records that the guard kept from moving time. A record is null where it is no longer known. */
public interface GuardObserver<T> {
    /** Some records, from {@code time} on, were shown to be ahead by the records after them, or by the clock. */
    void onOutliers(@Nullable T first, long time, long ahead, long records);

    /** The split has had only future times for so long that it follows the clock instead. */
    default void onFollowingClock(@Nullable T latest, long time, long ahead) {}
}
