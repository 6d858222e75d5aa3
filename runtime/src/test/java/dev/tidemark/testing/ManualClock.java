package dev.tidemark.testing;

import dev.tidemark.internal.watermark.MachineClock;

/** Clocks that move only when a test says so, and count how often they are read. */
public final class ManualClock implements MachineClock {
    private static final long serialVersionUID = 1L;

    private long wall = Times.NOW;
    private long uptime = 1;
    private long reads;

    @Override
    public long wallMillis() {
        reads++;
        return wall;
    }

    @Override
    public long uptimeMillis() {
        reads++;
        return uptime;
    }

    void countRead() {
        reads++;
    }

    public long now() {
        return wall;
    }

    public long reads() {
        return reads;
    }

    public void advance(long millis) {
        wall += millis;
        uptime += millis;
    }

    public void stepWall(long millis) {
        wall += millis;
    }
}
