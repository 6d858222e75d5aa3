package dev.tidemark.kafka;

import dev.tidemark.internal.generator.SilenceMonitor;

/** How much of one partition's silence the broker has confirmed. Moments are milliseconds on a monotonic clock. */
final class PartitionSilence implements SilenceMonitor.Split {
    private static final long UNKNOWN = Long.MIN_VALUE;

    private final long quiet;

    private boolean hadRecords;
    private boolean hasTime;
    private boolean isAtEnd;
    private long lastRecordAt;

    /** When the count started: at the last record, or at the first answer after an outage. */
    private long countedFrom;

    /** What earlier counts of the same silence came to. Time resumes from there. */
    private long advanceBefore;

    private long advance;

    PartitionSilence(long quiet, long now) {
        this.quiet = quiet;
        this.lastRecordAt = now;
        this.countedFrom = now;
    }

    /** This is all that a record costs: it reads no clock. */
    void onRecord() {
        hadRecords = true;
    }

    void onTick(long now) {
        if (hadRecords) {
            hadRecords = false;
            isAtEnd = false;
            lastRecordAt = now;
            countedFrom = now;
            advanceBefore = 0;
            advance = 0;
        }
    }

    /** Asking from half-way on means that an outage which goes unseen leaves producers the other half to catch up. */
    boolean isWorthAsking(long now) {
        return now - lastRecordAt >= quiet / 2;
    }

    void onAnswer(long askedAt, boolean atEnd) {
        if (lastRecordAt > askedAt) {
            return;
        }
        isAtEnd = atEnd;
        if (atEnd) {
            countedFrom = countedFrom == UNKNOWN ? askedAt : countedFrom;
            advance = advanceBefore + Math.max(0, askedAt - countedFrom - quiet);
        }
    }

    /** Producers could not write either, and get the whole quiet time again to flush. */
    void onOutage() {
        isAtEnd = false;
        countedFrom = UNKNOWN;
        advanceBefore = advance;
    }

    /** Whether it has no time to offer, and is confirmed to be quiet. */
    boolean isEmpty() {
        return !hasTime && !hadRecords && isAtEnd && advance > advanceBefore;
    }

    @Override
    public long confirmedAdvance() {
        return hadRecords ? 0 : advance;
    }

    @Override
    public void onHasTime() {
        hasTime = true;
    }
}
