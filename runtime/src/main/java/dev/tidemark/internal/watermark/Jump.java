package dev.tidemark.internal.watermark;

/** A time that waits to count, and the votes of the records after it. A record agrees if it would not be late. */
final class Jump {
    /** Votes are in sixteenths, so that an objection can weigh less than an agreement. */
    private static final int VOTE = 16;

    private static final int VOTE_THAT_LOSES_TIES = VOTE - 1;
    private static final int VOTE_OF_UNSET_CLOCK = VOTE / 2;
    private static final int QUORUM = 16 * VOTE;

    /** Bounds how many right records it takes to outvote a run of wrong ones. */
    private static final int MOST_VOTES = 64 * VOTE;

    /** A stray late record must not undo {@link #reach}, and the end of a wrong run soon must. */
    private static final int MOST_REACH_VOTES = 3;

    private static final long HEARING = 1000;
    private static final long HEARING_WITHOUT_QUORUM = 3000;

    /** After this long, a jump that is still beyond the clock counts as the clock. */
    private static final long WAIT_FOR_CLOCK = 20_000;

    private final GuardRule rule;

    /** Where the stream was before it. */
    private long origin;

    private long time;

    /** How far the records close behind it have carried it. Counting this lets a dense split catch up. */
    private long reach;

    private long records;
    private int votes;
    private int reachVotes;
    private long votesSinceTick;
    private boolean unopposed;
    private boolean lastAgreed;
    private boolean sawTick;
    private long age;

    Jump(GuardRule rule, long origin, long time) {
        this.rule = rule;
        restart(origin, time);
    }

    void restart(long newOrigin, long newTime) {
        origin = newOrigin;
        time = newTime;
        reach = newTime;
        records = 1;
        votes = 0;
        reachVotes = 0;
        votesSinceTick = 0;
        unopposed = true;
        lastAgreed = true;
        sawTick = false;
        age = 0;
    }

    /** Ties go against a jump, unless the clock vouches for it or time has nowhere else to go. */
    void vote(long record, long clock, boolean timeStandsStill) {
        lastAgreed = !rule.isLate(record, time);
        int vote = lastAgreed ? VOTE : -objection(record, clock, timeStandsStill);
        votes = Math.min(MOST_VOTES, votes + vote);
        votesSinceTick += vote;
        if (lastAgreed) {
            follow(record);
        } else if (vote != -VOTE_OF_UNSET_CLOCK) {
            unopposed = false;
        }
    }

    private int objection(long record, long clock, boolean timeStandsStill) {
        if (Millis.isFromUnsetClock(record, time)) {
            return VOTE_OF_UNSET_CLOCK;
        }
        boolean isNow = rule.isLive(time, clock) && rule.isWithinStep(time, clock);
        return isNow || timeStandsStill ? VOTE_THAT_LOSES_TIES : VOTE;
    }

    private void follow(long record) {
        if (rule.isLate(record, reach)) {
            if (--reachVotes < 0) {
                reach = Math.max(time, record);
                reachVotes = 0;
            }
        } else if (rule.isWithinStep(record, reach)) {
            reach = Math.max(reach, record);
            reachVotes = Math.min(MOST_REACH_VOTES, reachVotes + 1);
            records++;
        }
    }

    boolean isRejected() {
        return votes <= -VOTE;
    }

    /** Whether the record that rejected it carries on from before it, so that the jump was the stray one. */
    boolean isExposedBy(long record) {
        return !rule.isLate(record, origin)
                && !rule.isWithinStep(time, record)
                && !Millis.isFromUnsetClock(record, time);
    }

    /** Returns the time that counts because of it, or {@link Millis#NONE}. */
    long onTick(long elapsed, long clock, Patience patience) {
        age += sawTick ? elapsed : 0;
        boolean counts = isAgreed(patience, rule.isLive(reach, clock)) && (time <= clock || age >= WAIT_FOR_CLOCK);
        sawTick = true;
        votesSinceTick = 0;
        if (!counts) {
            return Millis.NONE;
        }
        // What lies beyond the clock stays open, and the vote goes on about the part that has counted.
        time = Math.min(reach, clock);
        return time;
    }

    private boolean isAgreed(Patience patience, boolean isLive) {
        if (lastAgreed && patience.isSilent(isLive)) {
            return true;
        }
        // Votes from before a pause are not enough: the next batch may overturn them.
        boolean isGaining = votesSinceTick > 0;
        if (votes >= QUORUM) {
            return age >= HEARING && (isGaining || isLive || patience.isExhausted());
        }
        return isGaining && unopposed && age >= (patience.isSplitBusy() ? HEARING_WITHOUT_QUORUM : HEARING);
    }

    boolean sawTick() {
        return sawTick;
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
