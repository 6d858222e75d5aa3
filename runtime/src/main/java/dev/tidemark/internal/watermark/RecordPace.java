package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** How a split's records have been arriving, which tells what a pause in them means. It changes only at ticks. */
final class RecordPace {
    private int recordsSinceTick;
    private boolean hadOutlierSinceTick;

    private long recordsSincePause;
    private long recordAt = NONE;
    private long outlierAt = NONE;
    private long now;

    void onRecord() {
        recordsSinceTick = Math.min(recordsSinceTick + 1, Thresholds.QUORUM);
    }

    void onOutlier() {
        hadOutlierSinceTick = true;
    }

    /** Once it has, more records before the next tick tell nothing new. */
    boolean hasSeenEnough() {
        return recordsSinceTick == Thresholds.QUORUM;
    }

    /** Before any time counts, disorder looks like outliers, and a long wait would leave a job with no watermark. */
    void onTick(long uptime, boolean anyTimeCounts) {
        now = uptime;
        if (recordsSinceTick > 0) {
            recordsSincePause = (silence() >= Thresholds.VOTE ? 0 : recordsSincePause) + recordsSinceTick;
            recordAt = now;
        }
        outlierAt = hadOutlierSinceTick && anyTimeCounts ? now : outlierAt;
        recordsSinceTick = 0;
        hadOutlierSinceTick = false;
    }

    /** It starts at the tick after the last record, so it is never overstated. */
    long silence() {
        return Millis.behind(recordAt, now);
    }

    boolean hasOutliers() {
        return Millis.behind(outlierAt, now) < Thresholds.LONGEST_WAIT;
    }

    /**
     * How long a jump with too few votes waits for more. A busy split that stops short may only be between two batches,
     * and one that has just had an outlier is likely to have another. A lone jump is what one wrong record looks like, so
     * it waits for as long as a backlog may be delayed.
     */
    long patience(boolean isLone) {
        boolean isBusy = recordsSincePause >= Thresholds.QUORUM;
        if (isBusy && hasOutliers()) {
            return Thresholds.LONGEST_WAIT;
        }
        if (isBusy && isLone) {
            return Thresholds.OUT_OF_TURN;
        }
        return isBusy || hasOutliers() ? Thresholds.BETWEEN_BATCHES : Thresholds.VOTE;
    }
}
