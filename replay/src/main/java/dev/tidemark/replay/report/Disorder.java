package dev.tidemark.replay.report;

import static dev.tidemark.internal.watermark.Millis.NONE;
import static dev.tidemark.internal.watermark.Millis.behind;

/** How far a partition's times have lately been out of order and apart, and so which leap stands far outside them. */
final class Disorder implements Cloneable {
    /** Such a leap is this many times the distance that one record in 200 is behind, and this many usual steps. */
    private static final int BEHINDS = 4;

    private static final int STEPS = 16;

    // The last three times, from the latest on.
    private long first = NONE;
    private long second = NONE;
    private long third = NONE;

    /** The highest time that three records in a row have reached. A few wrong ones cannot raise it. */
    private long front = NONE;

    // Each is a running quantile: it rises on a larger distance and falls on a smaller one, until those balance.
    private long farBehind = OutlierJudge.MINUTE / BEHINDS;
    private long usualStep = OutlierJudge.MINUTE / STEPS;

    void add(long time) {
        long behind = behind(time, front);
        if (behind > Lags.LONGEST) {
            return;
        }
        long step = first == NONE ? 0 : Math.max(behind(first, time), behind(time, first));
        farBehind = behind > farBehind
                ? Math.min(behind, 2 * farBehind)
                : Math.max(farBehind - farBehind / 256, OutlierJudge.MINUTE / BEHINDS);
        usualStep = step > usualStep
                ? Math.min(Math.min(step, Lags.LONGEST), usualStep + usualStep / 4)
                : Math.max(usualStep - usualStep / 5, OutlierJudge.MINUTE / STEPS);
        third = second;
        second = first;
        first = time;
        front = Math.max(front, Math.min(first, Math.min(second, third)));
    }

    long front() {
        return front;
    }

    /** The middle one of the last three times, or the front if that is higher. */
    long level() {
        long middle = Math.max(Math.min(first, second), Math.min(Math.max(first, second), third));
        return third == NONE ? first : Math.max(front, middle);
    }

    boolean explainsAsDisorder(long leap) {
        return leap <= BEHINDS * farBehind;
    }

    boolean explainsAsStep(long leap) {
        return leap <= STEPS * usualStep;
    }

    Disorder copy() {
        try {
            return (Disorder) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
