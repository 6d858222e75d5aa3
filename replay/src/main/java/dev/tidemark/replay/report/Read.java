package dev.tidemark.replay.report;

import org.jspecify.annotations.Nullable;

/** What the report needs of a valid record. The record itself may be large, or may be reused. */
final class Read {
    /** Its place in the sample, from 1 on. */
    final long position;

    final long time;

    /** The source's timestamp, or {@link Long#MIN_VALUE}. */
    final long stamp;

    /** With markers, only they do. */
    final boolean movesTime;

    final @Nullable String origin;

    Read(long position, long time, long stamp, boolean movesTime, @Nullable String origin) {
        this.position = position;
        this.time = time;
        this.stamp = stamp;
        this.movesTime = movesTime;
        this.origin = origin;
    }
}
