package dev.tidemark.internal.strategy;

import dev.tidemark.internal.watermark.Millis;

/** Finds times that are too far beyond the clock, which it reads only when one comes close. */
final class FutureLimit {
    private final Settings<?> settings;
    private final long mostAhead;

    private long clock;
    private long latest = Millis.NONE;

    /** A time is too far if it is over {@code grace} more than {@code maxAhead} beyond the clock. */
    FutureLimit(Settings<?> settings, long grace) {
        this.settings = settings;
        this.mostAhead = settings.hasFutureLimit() ? Millis.plus(settings.maxAheadOfRecord(), grace) : Long.MAX_VALUE;
    }

    boolean isExceededBy(long time) {
        if (time <= latest) {
            return false;
        }
        clock = settings.clock.wallMillis();
        latest = Millis.plus(clock, mostAhead);
        return time > latest;
    }

    /** For a time that {@link #isExceededBy}. */
    String explain(long time) {
        return settings.warnings().beyondClock(time, clock, settings.maxAheadOfRecord());
    }
}
