package dev.tidemark.replay.report;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.GuardObserver;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.MachineClock;
import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OutlierGuard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives one partition's records to a guard for each lag, and tallies how far behind they are. A tick follows each
 * record, which is the pace at which disorder costs the most.
 */
final class Partition<T> implements GuardObserver<Partition.Read<T>> {
    /** With a tick straight after the first record, a wrong time there would count, and spoil every figure. */
    private static final int RECORDS_BEFORE_FIRST_TICK = 3;

    /** Flink's default. */
    private static final long TICK = 200;

    private final StrategyAccess<T> strategy;
    private final Findings.PartitionCounts counts;
    private final Findings findings;
    private final Pace pace;
    private final List<OutlierGuard<Read<T>>> guards = new ArrayList<>();

    /** Distances are measured from this one, which does not trail sparse records that are out of order. */
    private final OutlierGuard<Read<T>> trusting;

    private long previous = NONE;
    private long firstCounted = NONE;

    /** There is one rule for each of the findings' lags. */
    Partition(String name, StrategyAccess<T> strategy, Findings findings, List<GuardRule> rules, long clock) {
        this.strategy = strategy;
        this.counts = new Findings.PartitionCounts(name);
        findings.partitions.add(counts);
        this.findings = findings;
        this.pace = new Pace(clock);
        GuardObserver<Read<T>> unheard = (first, time, ahead, records) -> {};
        for (GuardRule rule : rules) {
            guards.add(new OutlierGuard<>(rule, pace, guards.size() == findings.lags.declaredIndex() ? this : unheard));
        }
        this.trusting = new OutlierGuard<>(strategy.guardRule().withoutMemory(), pace, unheard);
    }

    void add(T record, long time, long stamp, long position) {
        findings.order.onStep(previous == NONE ? time : previous, time);
        previous = time;
        counts.records++;
        Read<T> read = new Read<>(record, position);
        long behind =
                Millis.behind(time, guards.get(findings.lags.declaredIndex()).current());
        if (behind > findings.declaredLag.toMillis()) {
            counts.late++;
            blame(read, behind, 1, false);
        }
        for (int i = 0; i < guards.size(); i++) {
            findings.lags.tally(i, Millis.behind(time, guards.get(i).current()));
        }

        long before = trusting.current();
        if (strategy.movesTime(record)) {
            trusting.onRecord(read, time, stamp);
            guards.forEach(guard -> guard.onRecord(read, time, stamp));
        }
        if (counts.records >= RECORDS_BEFORE_FIRST_TICK) {
            tick();
        }
        // Records that wait are measured against each other, or the disorder after a gap would go unseen.
        boolean isCounted = time <= Math.max(trusting.newest(), trusting.current());
        long front =
                (!isCounted || before == NONE) && time < trusting.likelyNewest() ? trusting.likelyNewest() : before;
        findings.onRecord(position, time, front == NONE ? 0 : time - front, isCounted || time < front);
    }

    private void tick() {
        pace.uptime += TICK;
        trusting.onTick(false);
        guards.forEach(guard -> guard.onTick(false));
        firstCounted = firstCounted == NONE ? trusting.current() : firstCounted;
    }

    void finish() {
        findings.order.onProgress(Millis.behind(firstCounted, trusting.likelyNewest()));
    }

    @Override
    public void onOutliers(@Nullable Read<T> first, long time, long ahead, long records) {
        counts.outliers += records;
        if (first != null) {
            findings.onOutliers(first.position, time, ahead, records);
            blame(first, ahead, records, true);
        }
    }

    private void blame(Read<T> read, long distance, long records, boolean areOutliers) {
        counts.furthest = Math.max(counts.furthest, distance);
        String origin = strategy.originOf(read.record);
        if (origin != null) {
            findings.origins.add(origin, distance, records).outliers += areOutliers ? records : 0;
        }
    }

    /** A record, and its place in the sample. */
    static final class Read<T> {
        final T record;
        final long position;

        Read(T record, long position) {
            this.record = record;
            this.position = position;
        }
    }

    /** The wall clock stands still, or a long sample would catch up with times that are in the future. */
    private static final class Pace implements MachineClock {
        private static final long serialVersionUID = 1L;

        private final long wall;
        long uptime;

        Pace(long wall) {
            this.wall = wall;
        }

        @Override
        public long wallMillis() {
            return wall;
        }

        @Override
        public long uptimeMillis() {
            return uptime;
        }
    }
}
