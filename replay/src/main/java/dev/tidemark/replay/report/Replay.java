package dev.tidemark.replay.report;

import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.GuardRule;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Reads records with a strategy's own assigner, and hands their times to their partitions. */
public final class Replay<T> implements ReadObserver {
    private final StrategyAccess<T> strategy;
    private final @Nullable Function<? super T, ?> partitionOf;
    private final @Nullable ToLongFunction<? super T> stampOf;
    private final @Nullable ToLongFunction<? super T> lineOf;
    private final TimestampAssigner<T> assigner;
    private final Findings findings;
    private final List<GuardRule> rules;
    private final long clock = System.currentTimeMillis();
    private final Map<@Nullable Object, Partition<T>> partitions = new HashMap<>();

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
        this.findings = new Findings(
                strategy.member(), Duration.ofMillis(strategy.guardRule().maxLag()), lineOf != null);
        this.rules = IntStream.range(0, findings.lags.size())
                .mapToObj(i -> StrategyAccess.to(declared.withMaxLag(findings.lags.get(i)))
                        .guardRule())
                .collect(Collectors.toList());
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
        if (!rules.get(0).isOff() && rules.get(0).isFarBeyondClock(time, clock)) {
            findings.beyondClock++;
        }
        findings.unset += time >= 0 && time < Lags.LONGEST ? 1 : 0;
        partitions
                .computeIfAbsent(
                        partitionOf == null ? "" : partitionOf.apply(record),
                        key -> new Partition<>(String.valueOf(key), strategy, findings, rules, clock))
                .add(record, time, stamp, findings.records);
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
