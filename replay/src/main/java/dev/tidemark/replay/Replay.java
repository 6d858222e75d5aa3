package dev.tidemark.replay;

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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Reads records with a strategy's own assigner, and hands their times to their partitions. */
final class Replay<T> implements ReadObserver {
    /** Many more would be keys, which have no watermarks of their own. */
    private static final int MAX_PARTITIONS = 4096;

    private final StrategyAccess<T> strategy;
    private final Sample<T> sample;
    private final Findings findings;
    private final List<GuardRule> rules;
    private final long clock = System.currentTimeMillis();
    private final Map<@Nullable Object, Partition<T>> partitions = new HashMap<>();

    private String reason = "";
    private @Nullable String origin;

    private Replay(EventTimeStrategy<T> declared, Sample<T> sample) {
        // With no timestamps in the sample, a reason need not add that none could stand in.
        this.strategy = StrategyAccess.to(sample.timestamp == null ? declared.withOnInvalid(OnInvalid.FAIL) : declared);
        this.sample = sample;
        this.findings = new Findings(
                strategy.member(), Duration.ofMillis(strategy.guardRule().maxLag()), sample.line != null);
        this.rules = IntStream.range(0, findings.lags.size())
                .mapToObj(i -> StrategyAccess.to(declared.withMaxLag(findings.lags.get(i)))
                        .guardRule())
                .collect(Collectors.toList());
    }

    static <T> Findings run(EventTimeStrategy<T> strategy, Sample<T> sample) {
        return new Replay<>(strategy, sample).run();
    }

    private Findings run() {
        TimestampAssigner<T> assigner = strategy.createAssigner(this);
        sample.records.accept(record -> add(record, assigner));
        partitions.values().forEach(Partition::finish);
        return findings;
    }

    private void add(T record, TimestampAssigner<T> assigner) {
        findings.records++;
        long stamp = sample.timestamp == null ? NO_TIMESTAMP : sample.timestamp.applyAsLong(record);
        long time = assigner.extractTimestamp(record, stamp);
        if (time == NO_TIMESTAMP) {
            findings.onInvalid(
                    sample.line == null ? findings.records : sample.line.applyAsLong(record), reason, origin);
            return;
        }
        if (!rules.get(0).isOff() && rules.get(0).isFarBeyondClock(time, clock)) {
            findings.beyondClock++;
        }
        findings.unset += time >= 0 && time < Lags.LONGEST ? 1 : 0;
        partitionOf(record).add(record, time, stamp, findings.records);
    }

    private Partition<T> partitionOf(T record) {
        Object key = sample.partition == null ? "" : sample.partition.apply(record);
        Partition<T> partition = partitions.get(key);
        if (partition == null) {
            if (partitions.size() == MAX_PARTITIONS) {
                throw new TooManyPartitionsException(MAX_PARTITIONS);
            }
            partition = new Partition<>(String.valueOf(key), strategy, findings, rules, clock);
            partitions.put(key, partition);
        }
        return partition;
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
