package dev.tidemark.kafka;

import dev.tidemark.internal.silence.SilenceMonitor;
import org.jspecify.annotations.Nullable;

/** How much of one partition's silence the broker has confirmed. Moments are milliseconds on a monotonic clock. */
final class PartitionSilence implements SilenceMonitor.Split {
    private static final long UNKNOWN = Long.MIN_VALUE;

    private final long quiet;

    private boolean hadRecords;
    private boolean hasTime;
    private long lastRecordAt;

    /** Null until the broker has been asked about this silence. */
    private @Nullable PartitionStatus status;

    private long unconfirmedSince = UNKNOWN;

    /** When the count started: at the last record, or at the first answer after producers were held up. */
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
            forgetAnswer();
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

    void onAnswer(long askedAt, PartitionStatus answer) {
        if (lastRecordAt > askedAt) {
            return;
        }
        status = answer;
        if (answer.confirmsEnd()) {
            unconfirmedSince = UNKNOWN;
            countedFrom = countedFrom == UNKNOWN ? askedAt : countedFrom;
            advance = advanceBefore + Math.max(0, askedAt - countedFrom - quiet);
        } else if (unconfirmedSince == UNKNOWN) {
            unconfirmedSince = askedAt;
        }
        if (answer.holdsUpProducers()) {
            // They get the whole quiet time again, to flush or to send an aborted transaction once more.
            countedFrom = UNKNOWN;
            advanceBefore = advance;
        }
    }

    /** For a partition that is no longer asked about, of which the last answer soon says nothing. */
    void forgetAnswer() {
        status = null;
        unconfirmedSince = UNKNOWN;
    }

    @Nullable
    PartitionStatus status() {
        return status;
    }

    /** How long the broker has been asked without confirming the end. */
    long unconfirmedFor(long now) {
        return unconfirmedSince == UNKNOWN ? 0 : now - unconfirmedSince;
    }

    /** Whether it has no time to offer, and is confirmed to be quiet. */
    boolean isEmpty() {
        return !hasTime && isQuiet();
    }

    @Override
    public boolean isQuiet() {
        return !hadRecords && status != null && status.confirmsEnd() && advance > advanceBefore;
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
