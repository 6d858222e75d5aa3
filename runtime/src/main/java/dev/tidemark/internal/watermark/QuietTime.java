package dev.tidemark.internal.watermark;

import static dev.tidemark.internal.watermark.Millis.NONE;

/** {@code advanceWhenQuiet} for one split: once it has been silent that long, time moves on with the silence. */
public final class QuietTime {
    private final GuardRule rule;
    private final long after;

    private long silence;
    private boolean wasLive;
    private boolean awaitsTurn;

    public QuietTime(GuardRule rule, long after) {
        this.rule = rule;
        this.after = after;
    }

    /**
     * For a tick with records. Returns whether they are a backlog, for which other splits may have to wait.
     *
     * @param clock the wall clock at the tick before, since they may have come right after that
     */
    public boolean onRecords(long highest, long clock) {
        silence = 0;
        awaitsTurn = false;
        wasLive = rule.isLive(highest, clock);
        return !wasLive;
    }

    /** Only where this split and those being read are all live is it sure that this one is not waiting its turn. */
    public void onNoRecords(long elapsed, boolean othersWereRead, boolean othersHadBacklog) {
        awaitsTurn = othersHadBacklog || (othersWereRead && !wasLive);
        silence += awaitsTurn ? 0 : elapsed;
    }

    public boolean awaitsTurn() {
        return awaitsTurn;
    }

    /** How far the silence has moved time. */
    public long advance() {
        return Millis.behind(after, silence);
    }

    /** It never jumps to the clock, which would ruin a backfill, and never passes it. */
    public static long moved(long newest, long advance, long clock) {
        return newest == NONE ? NONE : Math.max(newest, Math.min(Millis.plus(newest, advance), clock));
    }
}
