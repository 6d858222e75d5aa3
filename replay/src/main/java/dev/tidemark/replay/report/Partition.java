package dev.tidemark.replay.report;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.Millis;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Measures each of a partition's records against the highest right time before it. */
final class Partition {
    private final Findings findings;
    private final Findings.PartitionCounts counts;
    private final long latestPossible;

    /** Null where every time counts in a job, but for those beyond the clock. */
    private final @Nullable OutlierJudge judge;

    /** A record that is in doubt, and those that have come since. */
    private final Deque<Read> waiting = new ArrayDeque<>(1);

    private long previous = NONE;
    private long highest = NONE;
    private long first = NONE;

    Partition(String name, Findings findings, long latestPossible, @Nullable OutlierJudge judge) {
        this.findings = findings;
        this.counts = findings.addPartition(name);
        this.latestPossible = latestPossible;
        this.judge = judge;
    }

    /** @param lookAhead how many later records a time in doubt waits for */
    void add(Read read, int lookAhead) {
        findings.order.onStep(previous == NONE ? read.time : previous, read.time);
        previous = read.time;
        counts.records++;
        if (!waiting.isEmpty() || !settle(read, false)) {
            waiting.add(read);
            drain(lookAhead);
        }
    }

    void finish() {
        drain(0);
        findings.order.onPartition(first, judge == null ? highest : judge.level());
    }

    private void drain(int lookAhead) {
        while (waiting.size() > lookAhead) {
            settle(waiting.remove(), true);
            while (!waiting.isEmpty() && settle(waiting.element(), false)) {
                waiting.remove();
            }
        }
    }

    /** Counts a record, unless it is in doubt and has not waited yet. Returns whether it did. */
    private boolean settle(Read read, boolean hasWaited) {
        if (read.time > latestPossible) {
            findings.beyondClock++;
            onOutlier(read);
        } else if (judge != null && judge.leapsFromStamp(read, highest)) {
            findings.beyondStamp++;
            onOutlier(read);
        } else if (judge == null || !judge.isInDoubt(read, highest)) {
            onRight(read);
        } else if (!hasWaited) {
            return false;
        } else if (judge.isOutlier(read, waiting)) {
            onOutlier(read);
        } else {
            onRight(read);
        }
        return true;
    }

    private void onRight(Read read) {
        findings.onRight(counts, read, highest == NONE ? 0 : read.time - highest);
        highest = read.movesTime ? Math.max(highest, read.time) : highest;
        first = first == NONE ? highest : first;
        if (judge != null) {
            judge.onRight(read);
        }
    }

    private void onOutlier(Read read) {
        long from = highest != NONE ? highest : waiting.isEmpty() ? read.time : waiting.getLast().time;
        findings.onOutlier(counts, read, Millis.behind(from, read.time));
    }
}
