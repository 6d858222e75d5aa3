package dev.tidemark.internal.watermark;

/** Takes the stalls of a task, such as a long garbage collection, out of the time between ticks. They are no silence. */
public final class Stalls {
    private static final long ORDINARY = 500;

    private long previous;

    /** A long interval is believed if the one before was as long: then it is how the job is configured. */
    public long without(long elapsed) {
        long believed = Math.min(elapsed, Math.max(ORDINARY, previous));
        previous = elapsed;
        return believed;
    }
}
