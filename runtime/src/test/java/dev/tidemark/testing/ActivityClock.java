package dev.tidemark.testing;

import org.apache.flink.util.clock.Clock;

/** The clock beneath Flink's activity clocks. Backpressure is shown by not advancing it. */
final class ActivityClock extends Clock {
    private final ManualClock machine;

    /** Flink's idleness timer takes 0 for "not started". */
    private long nanos = 1_000_000;

    ActivityClock(ManualClock machine) {
        this.machine = machine;
    }

    void advance(double millis) {
        nanos += Math.round(millis * 1_000_000);
    }

    @Override
    public long absoluteTimeMillis() {
        return machine.wallMillis();
    }

    @Override
    public long relativeTimeMillis() {
        return relativeTimeNanos() / 1_000_000;
    }

    @Override
    public long relativeTimeNanos() {
        machine.countRead();
        return nanos;
    }
}
