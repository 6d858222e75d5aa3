package dev.tidemark.replay.report;

import dev.tidemark.internal.watermark.Millis;

/** Signs of whether a sample is in order of arrival, in which time moves forward on the whole. */
final class SampleOrder {
    private long stepsForward;
    private long stepsBack;
    private double distanceForward;
    private double distanceBack;
    private long progress;

    void onStep(long from, long to) {
        stepsForward += to > from ? 1 : 0;
        stepsBack += to < from ? 1 : 0;
        distanceForward += (double) Millis.behind(from, to);
        distanceBack += (double) Millis.behind(to, from);
    }

    /** Takes the right times that one partition started and ended at. */
    void onPartition(long first, long last) {
        progress = Math.max(progress, first == Millis.NONE ? 0 : Millis.behind(first, last));
    }

    /** Partitions that take turns can make most steps go back too, but then one long step makes up for them. */
    boolean isNewestFirst() {
        return stepsBack >= 5 && stepsBack > stepsForward && distanceBack > 2 * distanceForward;
    }

    /** The most time that one partition covers. */
    long progress() {
        return progress;
    }
}
