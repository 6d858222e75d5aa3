package dev.tidemark.internal.report;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

/** Decides when a stall is logged. The pauses grow also from one stall to the next, or a sparse split would fill the log. */
final class StallLog {
    private static final long FIRST_PAUSE = MINUTES.toMillis(2);
    private static final long LONGEST_PAUSE = HOURS.toMillis(4);

    /** After so long without a stall, the next is news again. */
    private static final long HEALTHY = HOURS.toMillis(1);

    private static final long BETWEEN_SILENCES = HOURS.toMillis(12);

    private long pause = FIRST_PAUSE;
    private long nextWarningAt = Long.MIN_VALUE;
    private long nextSilenceAt = Long.MIN_VALUE;
    private long newsAgainAt = Long.MIN_VALUE;

    // Of the present stall.
    private boolean hasWarned;
    private boolean hasToldOfSilence;

    boolean isWarningDue(long now) {
        if (now >= newsAgainAt) {
            pause = FIRST_PAUSE;
            nextWarningAt = now;
        }
        newsAgainAt = now + HEALTHY;
        if (now < nextWarningAt) {
            return false;
        }
        nextWarningAt = now + pause;
        pause = Math.min(2 * pause, LONGEST_PAUSE);
        hasWarned = true;
        return true;
    }

    boolean isSilenceNews(long now) {
        boolean isNews = !hasToldOfSilence && now >= nextSilenceAt;
        hasToldOfSilence = true;
        nextSilenceAt = isNews ? now + BETWEEN_SILENCES : nextSilenceAt;
        return isNews;
    }

    /** Returns whether the stall that has ended was warned of. */
    boolean onEnd() {
        boolean wasWarnedOf = hasWarned;
        hasWarned = false;
        hasToldOfSilence = false;
        return wasWarnedOf;
    }
}
