package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.Parts;

/** What one subtask remembers of its records in order to read the next. */
public abstract class StreamReadContext extends ReadContext {
    private static final long NEAR_MILLIS = 30 * 60_000;

    /** In 2004. Any time after 2001-09-09 would do, and a power of two takes the fewest instructions. */
    private static final long SURELY_REAL = 1L << 40;

    private final Parts parts = new Parts();

    private long recordTimestamp = NO_TIMESTAMP;
    private long previous = NO_TIMESTAMP;
    private boolean readRealTimeEarlier;

    protected final void onRecord(long sourceTimestamp) {
        recordTimestamp = sourceTimestamp;
    }

    /** Takes the time that was read, and returns it unless it is an unset one. */
    protected final long accept(long time) {
        if (time < SURELY_REAL) {
            readRealTimeEarlier = hasReadRealTime();
            Instants.requireSet(time, this);
        }
        previous = time;
        return time;
    }

    /** A local time happened twice, nothing tells which was meant, and the earlier was taken. */
    protected abstract void onAmbiguousTime(long earlier);

    @Override
    public final long recordTimestamp() {
        return recordTimestamp;
    }

    @Override
    public final boolean hasReadRealTime() {
        return readRealTimeEarlier || previous >= UnitGuess.FIRST_MILLI;
    }

    @Override
    public final long choose(long earlier, long later) {
        long evidence = isNear(recordTimestamp, earlier, later) ? recordTimestamp : clock();
        evidence = isNear(evidence, earlier, later) ? evidence : previous;
        if (evidence == NO_TIMESTAMP) {
            onAmbiguousTime(earlier);
        }
        return evidence <= earlier + (later - earlier) / 2 ? earlier : later;
    }

    private static boolean isNear(long time, long earlier, long later) {
        return (time >= earlier - NEAR_MILLIS && time <= earlier + NEAR_MILLIS)
                || (time >= later - NEAR_MILLIS && time <= later + NEAR_MILLIS);
    }

    @Override
    public final Parts parts() {
        return parts;
    }
}
