package dev.tidemark.internal.watermark;

/** Tells when a split is idle, at the tick at which Flink's {@code WatermarksWithIdleness} would. */
public final class Idleness {
    /** The timeout of a split that never goes idle. */
    public static final long NEVER = Long.MAX_VALUE;

    private final long timeout;

    private boolean isTiming;
    private long quietFor;

    public Idleness(long timeout) {
        this.timeout = timeout;
    }

    /** Returns whether the split is idle now. */
    public boolean onTick(long elapsed, boolean hadRecords) {
        quietFor = isTiming && !hadRecords ? quietFor + elapsed : 0;
        isTiming = !hadRecords;
        return quietFor > timeout;
    }
}
