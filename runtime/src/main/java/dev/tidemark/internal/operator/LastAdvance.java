package dev.tidemark.internal.operator;

import java.util.concurrent.TimeUnit;

/**
 * Tells whether a wrong time caused the watermark's last advance. The stream then carries on from before it, so most of
 * the records since are late by that advance alone. Records that were late before it say that old ones are coming in.
 */
final class LastAdvance {
    /** Fewer could be stragglers. */
    private static final int FEW_RECORDS = 5;

    /** Local times that are read as UTC are less far ahead. */
    private static final long FURTHEST_AHEAD = TimeUnit.DAYS.toMillis(1);

    private long from;
    private long to;
    private long madeAt;
    private boolean keptPaceWithClock;

    /** How many more of the records since then it has made late than not. */
    private long objections;

    /** A restored watermark is no advance, so nothing speaks against it. */
    LastAdvance(long restored, long now) {
        this.from = restored;
        this.to = restored;
        this.madeAt = now;
    }

    static boolean isFarAhead(long watermark, long now) {
        return watermark > now + FURTHEST_AHEAD;
    }

    long watermark() {
        return to;
    }

    void advanceTo(long watermark, long now) {
        from = isFarAhead(to, now) ? from : to;
        keptPaceWithClock = watermark <= from + (now - madeAt);
        to = watermark;
        madeAt = now;
        objections = 0;
    }

    void onRecord(long timestamp) {
        objections += timestamp > from && timestamp <= to ? 1 : -1;
    }

    /** The watermark, or if that is wrong, the one before it. */
    long toKeep(long now) {
        return isFarAhead(to, now) || (objections >= FEW_RECORDS && !keptPaceWithClock) ? from : to;
    }
}
