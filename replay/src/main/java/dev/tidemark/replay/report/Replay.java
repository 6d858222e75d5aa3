package dev.tidemark.replay.report;

import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.Millis;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Reads records with a strategy's own assigner, and hands their times to their partitions. */
public final class Replay<T> implements ReadObserver {
    /** A job, too, takes a run of wrong times for a real gap if it is over half of this. */
    private static final int LOOK_AHEAD = 1024;

    /** In all partitions together, which bounds the memory. */
    private static final int MOST_WAITING = 1 << 19;

    private final StrategyAccess<T> strategy;
    private final @Nullable Function<? super T, ?> partitionOf;
    private final @Nullable ToLongFunction<? super T> stampOf;
    private final @Nullable ToLongFunction<? super T> lineOf;
    private final TimestampAssigner<T> assigner;
    private final Findings findings;
    private final long latestPossible;
    private final Map<@Nullable Object, Partition> partitions = new HashMap<>();

    private String reason = "";
    private @Nullable String origin;

    /** Each function is null if the sample does not have that. */
    public Replay(
            EventTimeStrategy<T> declared,
            @Nullable Function<? super T, ?> partitionOf,
            @Nullable ToLongFunction<? super T> stampOf,
            @Nullable ToLongFunction<? super T> lineOf) {
        // With no timestamps in the sample, a reason need not add that none could stand in.
        this.strategy = StrategyAccess.to(stampOf == null ? declared.withOnInvalid(OnInvalid.FAIL) : declared);
        this.partitionOf = partitionOf;
        this.stampOf = stampOf;
        this.lineOf = lineOf;
        this.assigner = strategy.createAssigner(this);
        this.findings = new Findings(strategy.member(), Duration.ofMillis(strategy.maxLag()), lineOf != null);
        this.latestPossible = Millis.plus(System.currentTimeMillis(), strategy.maxAhead());
    }

    public int partitions() {
        return partitions.size();
    }

    public Report finish() {
        partitions.values().forEach(Partition::finish);
        return new Report(findings);
    }

    public void add(T record) {
        findings.records++;
        long stamp = stampOf == null ? NO_TIMESTAMP : stampOf.applyAsLong(record);
        long time = assigner.extractTimestamp(record, stamp);
        if (time == NO_TIMESTAMP) {
            findings.onInvalid(lineOf == null ? findings.records : lineOf.applyAsLong(record), reason, origin);
            return;
        }
        findings.unset += time >= 0 && time < Lags.LONGEST ? 1 : 0;
        Partition partition =
                partitions.computeIfAbsent(partitionOf == null ? "" : partitionOf.apply(record), this::newPartition);
        partition.add(
                new Read(findings.records, time, stamp, strategy.movesTime(record), strategy.originOf(record)),
                Math.min(LOOK_AHEAD, MOST_WAITING / partitions.size()));
    }

    private Partition newPartition(@Nullable Object key) {
        // A job with punctuated watermarks takes a leap of the lag more than that at once, and the lag may be as long.
        long leastLeap = Math.max(OutlierJudge.MINUTE, Millis.plus(strategy.leapAtOnce(), strategy.leapAtOnce()));
        OutlierJudge judge = leastLeap == Long.MAX_VALUE ? null : new OutlierJudge(leastLeap);
        return new Partition(String.valueOf(key), findings, latestPossible, judge);
    }

    @Override
    public void onInvalid(String latestReason, Outcome outcome, @Nullable String latestOrigin) {
        reason = latestReason;
        origin = latestOrigin;
        if (outcome == Outcome.TOOK_RECORD_TIMESTAMP) {
            findings.repaired++;
            findings.blameInvalid(latestOrigin);
        }
    }

    @Override
    public void onAmbiguousTime(long earlier) {
        findings.ambiguous++;
    }
}
