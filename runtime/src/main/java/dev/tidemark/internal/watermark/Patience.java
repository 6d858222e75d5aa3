package dev.tidemark.internal.watermark;

/** Decides when a split has been silent for so long that no more votes are to be expected. */
final class Patience {
    private static final long WITH_BUSY_SPLIT = 10_000;

    /** Waiting for a turn looks the same as silence, so even that must end, inside the promised 30 s. */
    private static final long LIMIT = 25_000;

    private final Pace split = new Pace();
    private final Pace subtask = new Pace();

    private boolean isQuiet;

    void onTick(long elapsed, long splitRecords, long subtaskRecords, boolean isDeclaredQuiet) {
        isQuiet = isDeclaredQuiet;
        split.onTick(elapsed, splitRecords);
        subtask.onTick(elapsed, subtaskRecords);
    }

    boolean isSplitBusy() {
        return split.isBusy();
    }

    /** A slow split that is live has no backlog, so it cannot be waiting for its turn. */
    boolean isSilent(boolean isLive) {
        boolean mayAwaitTurn = !isQuiet && subtask.isBusy() && (split.isBusy() || !isLive);
        if (mayAwaitTurn) {
            return subtask.silence() >= WITH_BUSY_SPLIT || split.silence() >= LIMIT;
        }
        return split.silence() >= (split.isBusy() ? WITH_BUSY_SPLIT : Pace.PAUSE);
    }

    /** Whether the votes that have been cast are all there will be. */
    boolean isExhausted() {
        return isQuiet || split.silence() >= LIMIT;
    }
}
