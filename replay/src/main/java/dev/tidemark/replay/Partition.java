package dev.tidemark.replay;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import java.util.Arrays;
import java.util.List;

/** Follows one partition's newest time under each lag, and tallies how far behind it each record is. */
final class Partition {
    private final Findings findings;
    private final List<GuardRule> rules;
    private final long clock;
    private final Lookahead upcoming = new Lookahead();

    /** What counts under one lag counts under all larger ones, so this ascends. */
    private final long[] newest;

    /** This many lags, from the smallest on, share {@code newest[0]}. Their other entries are not kept up. */
    private int agreeing;

    /** There is one rule for each of the findings' lags. */
    Partition(Findings findings, List<GuardRule> rules, long clock) {
        this.findings = findings;
        this.rules = rules;
        this.clock = clock;
        this.newest = new long[rules.size()];
        this.agreeing = newest.length;
        Arrays.fill(newest, NONE);
    }

    void add(long time, long position, boolean mayMoveTime) {
        upcoming.add(time, position, mayMoveTime);
        if (upcoming.isFull()) {
            judgeNext();
        }
    }

    void finish() {
        while (!upcoming.isEmpty()) {
            judgeNext();
        }
    }

    private void judgeNext() {
        long time = upcoming.time();
        Lags lags = findings.lags;
        lags.tally(0, agreeing, Millis.behind(time, newest[0]));
        for (int i = agreeing; i < newest.length; i++) {
            lags.tally(i, i + 1, Millis.behind(time, newest[i]));
        }
        int declared = lags.declaredIndex();
        long behind = Millis.behind(time, newestUnder(declared));
        boolean isOutlier = upcoming.mayMoveTime() && count(time) > declared;
        findings.onRecord(upcoming.position(), time, behind, isOutlier);
        upcoming.advance();
    }

    /** Returns the first lag under which the time counts. */
    private int count(long time) {
        int from = 0;
        while (from < newest.length && !countsUnder(from, time)) {
            from++;
        }
        if (from > 0 && from < agreeing) {
            Arrays.fill(newest, from, agreeing, newest[0]);
            agreeing = from;
        }
        if (from == 0) {
            newest[0] = Math.max(newest[0], time);
        }
        for (int i = Math.max(from, agreeing); i < newest.length; i++) {
            newest[i] = Math.max(newest[i], time);
        }
        while (agreeing < newest.length && newest[agreeing] == newest[0]) {
            agreeing++;
        }
        return from;
    }

    private boolean countsUnder(int index, long time) {
        GuardRule rule = rules.get(index);
        long before = newestUnder(index);
        // A job waits for the clock to reach a time that is slightly beyond it.
        return !rule.neverCounts(time, clock)
                && (rule.countsAtOnce(time, before, Long.MAX_VALUE) || !upcoming.isOutlier(rule, before));
    }

    private long newestUnder(int index) {
        return newest[index < agreeing ? 0 : index];
    }
}
