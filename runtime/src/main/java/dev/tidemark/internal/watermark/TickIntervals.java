package dev.tidemark.internal.watermark;

/** Measures how much of the time between two ticks a split could have been read, which tells silence from a block. */
public final class TickIntervals {
    private long previousActive;
    private long readable;
    private long subtaskSilence;
    private boolean othersWereReadLast;
    private boolean isBlocked;

    /**
     * Takes the interval that a tick ends.
     *
     * @param elapsed its length on the machine's clock
     * @param active its length on Flink's activity clock, which stops under backpressure and alignment
     */
    public void onTick(long elapsed, long active, boolean hadRecords, boolean subtaskHadRecords) {
        // A stall, such as a long garbage collection, is no silence. If the interval before was as long, it is none.
        readable = Math.min(active, Math.max(Thresholds.ORDINARY_TICK, previousActive));
        previousActive = active;
        subtaskSilence = subtaskHadRecords ? 0 : subtaskSilence + readable;
        othersWereReadLast = !hadRecords && (subtaskHadRecords || othersWereReadLast);
        isBlocked = !subtaskHadRecords && 2 * readable < elapsed;
    }

    /** The part of the last interval in which records could have come. */
    public long readable() {
        return readable;
    }

    public InputState state(boolean isQuiet, boolean isNearlyIdle) {
        if (subtaskSilence >= Thresholds.BETWEEN_BATCHES) {
            return InputState.SILENT;
        }
        if (isNearlyIdle) {
            return othersWereReadLast ? InputState.GOING_IDLE : InputState.SILENT;
        }
        if (isBlocked) {
            return InputState.BLOCKED;
        }
        return isQuiet ? InputState.QUIET : InputState.OPEN;
    }
}
