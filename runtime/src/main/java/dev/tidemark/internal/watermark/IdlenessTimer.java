package dev.tidemark.internal.watermark;

import java.util.concurrent.TimeUnit;

/**
 * Finds a split idle at the tick at which Flink's {@code WatermarksWithIdleness} would. Unlike that, it tells ahead, so
 * that a waiting jump can get its answer first.
 */
public final class IdlenessTimer {
    /** The timeout of a split that never goes idle. */
    public static final long NEVER = Long.MAX_VALUE;

    private final long timeoutNanos;

    private boolean isTiming;
    private long silentNanos;
    private long intervalNanos;

    public IdlenessTimer(long timeoutMillis) {
        this.timeoutNanos = TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
    }

    /** Takes the time since the last tick on the split's activity clock. */
    public void onTick(long elapsedNanos, boolean wasActive) {
        silentNanos = isTiming && !wasActive ? silentNanos + elapsedNanos : 0;
        isTiming = !wasActive;
        intervalNanos = elapsedNanos;
    }

    public boolean isIdle() {
        return silentNanos > timeoutNanos;
    }

    /** Half of the timeout is left, because the next tick may come later than the last one did. */
    public boolean isNearlyIdle() {
        return isTiming && silentNanos + intervalNanos >= timeoutNanos / 2;
    }
}
