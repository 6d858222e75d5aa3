package dev.tidemark.replay;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import java.util.Arrays;
import java.util.List;

/** Follows one partition's newest time under each lag, and tallies how far behind it each record is. */
final class Partition<T> {
    private final StrategyAccess<T> strategy;
    private final Findings.PartitionCounts counts;
    private final Findings findings;
    private final List<GuardRule> rules;
    private final long clock;
    private final Lookahead<T> upcoming = new Lookahead<>();
    private final SourceStamps stamps = new SourceStamps();

    /** What counts under one lag counts under all larger ones, so this ascends. */
    private final long[] newest;

    /** This many lags, from the smallest on, share {@code newest[0]}. Their other entries are not kept up. */
    private int agreeing;

    private long previous = NONE;
    private long firstCounted = NONE;

    /** There is one rule for each of the findings' lags. */
    Partition(String name, StrategyAccess<T> strategy, Findings findings, List<GuardRule> rules, long clock) {
        this.strategy = strategy;
        this.counts = new Findings.PartitionCounts(name);
        findings.partitions.add(counts);
        this.findings = findings;
        this.rules = rules;
        this.clock = clock;
        this.newest = new long[rules.size()];
        this.agreeing = newest.length;
        Arrays.fill(newest, NONE);
    }

    void add(T record, long time, long stamp, long position) {
        findings.order.onStep(previous == NONE ? time : previous, time);
        previous = time;
        boolean isDoubted = stamps.doubts(rules.get(0), time, stamp);
        upcoming.add(strategy.hasOrigins() ? record : null, time, position, strategy.movesTime(record), isDoubted);
        if (upcoming.isFull()) {
            judgeNext();
        }
    }

    void finish() {
        while (!upcoming.isEmpty()) {
            judgeNext();
        }
        findings.order.onProgress(Millis.behind(firstCounted, newestUnder(findings.lags.declaredIndex())));
    }

    private void judgeNext() {
        long time = upcoming.time();
        Lags lags = findings.lags;
        lags.tally(0, agreeing, Millis.behind(time, newest[0]));
        for (int i = agreeing; i < newest.length; i++) {
            lags.tally(i, i + 1, Millis.behind(time, newest[i]));
        }
        int declared = lags.declaredIndex();
        long before = newestUnder(declared);
        boolean isLate = rules.get(declared).isLate(time, before);
        boolean isOutlier = upcoming.mayMoveTime() && count(time) > declared;
        firstCounted = firstCounted == NONE ? newestUnder(declared) : firstCounted;
        // An outlier that comes first can only be measured against the record after it.
        long offset = before != NONE ? time - before : isOutlier ? upcoming.leadOverNext() : 0;
        findings.onRecord(upcoming.position(), time, offset, isLate, isOutlier);
        counts.records++;
        if (isLate || isOutlier) {
            blame(Math.abs(offset), isOutlier);
        }
        upcoming.advance();
    }

    private void blame(long distance, boolean isOutlier) {
        counts.late += isOutlier ? 0 : 1;
        counts.outliers += isOutlier ? 1 : 0;
        counts.furthest = Math.max(counts.furthest, distance);
        T record = upcoming.record();
        String origin = record == null ? null : strategy.originOf(record);
        if (origin != null) {
            findings.origins.add(origin, distance, 1).outliers += isOutlier ? 1 : 0;
        }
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
        return !rule.isBeyondMaxAhead(time, clock)
                && (!upcoming.isDoubted() || rule.isWithinStep(time, before))
                && (rule.followsOn(time, before) || !upcoming.isOutlier(rule, before));
    }

    private long newestUnder(int index) {
        return newest[index < agreeing ? 0 : index];
    }
}
