package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

import org.jspecify.annotations.Nullable;

/**
 * A time that waits to count, and the votes of the records after it. A record agrees if the jump would not make it
 * late. Instances are used again, since in sparse data every record is a jump.
 */
final class Jump<T> {
    private final GuardRule rule;

    private @Nullable T record;

    /** Where the stream was before it. */
    private long before;

    private long time;
    private boolean isLive;

    /** How far the records close behind it have carried it. Counting this lets a dense split catch up. */
    private long reach;

    private long records;
    private int straysLeft;
    private double votes;
    private double votesAtTick;
    private boolean isOpposed;

    /** Whether the record before it was no jump, as it would be in sparse data, and none has come since. */
    private boolean isLone;

    private boolean lastAgreed;

    /** The uptime at its first tick, so that no record has to read a clock. */
    private long since;

    Jump(GuardRule rule) {
        this.rule = rule;
    }

    void start(@Nullable T newRecord, long newTime, long newBefore, long clock, boolean followsNoJump) {
        record = newRecord;
        before = newBefore;
        time = newTime;
        isLive = rule.isLive(newTime, clock);
        reach = newTime;
        records = 1;
        straysLeft = 0;
        votes = 0;
        votesAtTick = 0;
        isOpposed = false;
        isLone = followsNoJump;
        lastAgreed = true;
        since = NONE;
    }

    void release() {
        record = null;
    }

    /** Returns whether the voter follows on from this jump, and so needs no vote of its own. */
    boolean vote(long voter, boolean isOnTime) {
        isLone = false;
        if (rule.isLate(voter, time)) {
            boolean isUnset = Millis.isFromUnsetClock(voter, time);
            votes -= isUnset ? Thresholds.VOTE_OF_UNSET_CLOCK : isLive ? Thresholds.VOTE_AGAINST_CLOCK : 1;
            isOpposed |= !isUnset;
            // A record that is late in any case must not have the last word.
            lastAgreed &= !isOnTime;
            return false;
        }
        votes++;
        lastAgreed = true;
        if (!rule.isWithinStep(voter, reach)) {
            return false;
        }
        if (!rule.isLate(voter, reach)) {
            reach = Math.max(reach, voter);
            straysLeft = Math.min(straysLeft + 1, Thresholds.STRAYS_IN_A_ROW);
            records++;
        } else if (straysLeft > 0) {
            straysLeft--;
        } else {
            reach = Math.max(time, voter);
        }
        return true;
    }

    boolean isOutvoted() {
        return votes <= -1;
    }

    /** Whether an objection carries on from before the jump, so that the jump was the stray one and not the voter. */
    boolean isExposedBy(long voter) {
        return !rule.isLate(voter, before) && !rule.isWithinStep(time, voter) && !Millis.isFromUnsetClock(voter, time);
    }

    /** Whether enough records have agreed, or it has waited long enough for one that does not. */
    boolean hasWon(long now, RecordPace pace, boolean isQuiet, boolean isSilent) {
        boolean hasQuorum = votes >= Thresholds.QUORUM;
        // Votes from before a pause are not enough at once, if a next batch may overturn them.
        if (hasQuorum && age(now) >= Thresholds.VOTE && (votes > votesAtTick || isLive || isQuiet)) {
            return true;
        }
        long unopposedFor = isOpposed ? pace.silence() : age(now);
        return (hasQuorum || lastAgreed) && (isSilent || unopposedFor >= pace.patience(isLone));
    }

    /** Follows the verdict of each tick. */
    void onTick(long now) {
        since = wasTicked() ? since : now;
        votesAtTick = votes;
    }

    boolean wasTicked() {
        return since != NONE;
    }

    long age(long now) {
        return wasTicked() ? now - since : 0;
    }

    @Nullable
    T record() {
        return record;
    }

    long time() {
        return time;
    }

    long reach() {
        return reach;
    }

    /** The jump's own record, and those close behind it. */
    long records() {
        return records;
    }
}
