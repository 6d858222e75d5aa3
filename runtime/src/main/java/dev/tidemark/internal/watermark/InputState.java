package dev.tidemark.internal.watermark;

/** What a tick knows about the votes that a split's jumps can still expect. */
public enum InputState {
    /** Backpressure, alignment or a stall kept the subtask from reading. Votes may be queued behind it. */
    BLOCKED,
    /** Records came, or could have. */
    OPEN,
    /** The split has been silent for {@code advanceWhenQuiet}. */
    QUIET,
    /** The split is about to go idle, and another will stay active for longer. */
    GOING_IDLE,
    /** No more votes are to be expected: the whole subtask has fallen silent, or is about to go idle. */
    SILENT
}
