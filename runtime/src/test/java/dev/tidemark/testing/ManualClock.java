package dev.tidemark.testing;

import dev.tidemark.stream.MachineClock;

/** Clocks that move only when a test says so, and count how often they are read. */
public final class ManualClock implements MachineClock {
    private static final long serialVersionUID = 1L;

    private long wall;
    private long uptime = 1;
    private long activity = 1;
    private long reads;

    public ManualClock(long wall) {
        this.wall = wall;
    }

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

    long activityMillis() {
        reads++;
        return activity;
    }

    public long now() {
        return wall;
    }

    public long reads() {
        return reads;
    }

    /** Under backpressure, Flink's activity clock stands still. */
    public void advance(long millis, boolean backpressured) {
        wall += millis;
        uptime += millis;
        activity += backpressured ? 0 : millis;
    }

    public void stepWall(long millis) {
        wall += millis;
    }
}
