package dev.tidemark.internal.flink;

import dev.tidemark.internal.watermark.Millis;

/** Finds times that are more than {@code maxAhead} beyond the clock, which it reads only when one comes close. */
final class Horizon {
    private final Settings<?> settings;

    private long clock;
    private long latest = Millis.NONE;

    Horizon(Settings<?> settings) {
        this.settings = settings;
    }

    boolean isBeyond(long time) {
        if (time <= latest) {
            return false;
        }
        clock = settings.clock.wallMillis();
        latest = Millis.plus(clock, settings.maxAheadMillis);
        return time > latest;
    }

    /** For a time that {@link #isBeyond}. */
    String explain(long time) {
        return settings.warnings().beyondClock(time, clock);
    }
}
