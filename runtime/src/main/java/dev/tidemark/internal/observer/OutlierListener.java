package dev.tidemark.internal.observer;

import org.jspecify.annotations.Nullable;

/** Hears which records were ahead. */
public interface OutlierListener<T> {
    /**
     * Some records, from {@code time} on, were shown to be ahead by the records after them, or by the clock. The first
     * is null where it is no longer known.
     */
    void onOutliers(@Nullable T first, long time, long ahead, long records);
}
