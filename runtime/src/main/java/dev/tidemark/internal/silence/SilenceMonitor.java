package dev.tidemark.internal.silence;

import org.jspecify.annotations.Nullable;

/** A source reader that can tell a real silence from an outage. All calls come on the task's thread. */
public interface SilenceMonitor {
    /**
     * All generators have been ticked.
     *
     * @param trailsClock whether the subtask's time is further behind the clock than a silence in live data leaves it
     */
    void onTick(boolean trailsClock);

    /** The split of the record that is being emitted. */
    @Nullable
    Split currentSplit();

    /** Its name. */
    @Nullable
    String currentName();

    /** Names a split that has had no record, and is not passed over for that. It is empty if there is none. */
    String awaitedSplit();

    /** What the monitor knows of one split. */
    interface Split {
        /** How far time may have moved since the last record, going by confirmed silence alone. */
        long confirmedAdvance();

        /** Whether it is confirmed, as of now, that the split has had nothing to read for {@code advanceWhenQuiet}. */
        boolean isQuiet();

        /** The split has a time to advance from, so it must not be passed over as empty. */
        void onHasTime();
    }
}
