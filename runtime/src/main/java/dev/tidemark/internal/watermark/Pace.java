package dev.tidemark.internal.watermark;

/** How records have been arriving, as seen from one tick to the next. */
public final class Pace {
    /** This many records with no pause between them are a busy stream. Nobody needs to count further per tick. */
    public static final int BUSY_RECORDS = 16;

    static final long PAUSE = 1000;

    private long sincePause;
    private long silence;

    void onTick(long elapsed, long records) {
        silence += elapsed;
        if (records > 0) {
            sincePause = (silence >= PAUSE ? 0 : sincePause) + records;
            silence = 0;
        }
    }

    /** A busy stream that stops short may only be waiting for its next batch. */
    boolean isBusy() {
        return sincePause >= BUSY_RECORDS;
    }

    /** It starts at the tick after the last record, so it is never overstated. */
    long silence() {
        return silence;
    }
}
