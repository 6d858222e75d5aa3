package dev.tidemark.replay;

import static java.util.Objects.requireNonNull;
import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.internal.flink.GuardedStrategy;
import dev.tidemark.internal.watermark.GuardRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Reads records with a strategy's own assigner, and hands their times to their partitions. */
final class Replay<T> implements Consumer<T> {
    /** Many more would be keys, which have no watermarks of their own. */
    private static final int MAX_PARTITIONS = 4096;

    private final GuardedStrategy<T> strategy;
    private final Function<? super T, ?> partitionOf;
    private final Findings findings;
    private final TimestampAssigner<T> assigner;
    private final List<GuardRule> rules;
    private final long clock = System.currentTimeMillis();
    private final Map<@Nullable Object, Partition> partitions = new HashMap<>();

    Replay(EventTimeStrategy<T> declared, Function<? super T, ?> partitionOf) {
        this.strategy = GuardedStrategy.from(declared);
        this.partitionOf = requireNonNull(partitionOf, "partition");
        this.findings = new Findings(strategy.reader().member(), strategy.maxLag());
        // There are no record timestamps here that could stand in.
        this.assigner = strategy.withOnInvalid(OnInvalid.FAIL).createTriagingAssigner(findings);
        this.rules = IntStream.range(0, findings.lags.size())
                .mapToObj(i -> strategy.withMaxLag(findings.lags.get(i)).guardRule())
                .collect(Collectors.toList());
    }

    @Override
    public void accept(T record) {
        findings.records++;
        long time = assigner.extractTimestamp(record, TimestampAssigner.NO_TIMESTAMP);
        if (time != TimestampAssigner.NO_TIMESTAMP) {
            if (rules.get(0).neverCounts(time, clock)) {
                findings.beyondClock++;
            }
            partition(partitionOf.apply(record)).add(time, findings.records, strategy.movesTime(record));
        }
    }

    Findings finish() {
        partitions.values().forEach(Partition::finish);
        return findings;
    }

    private Partition partition(@Nullable Object key) {
        Partition partition = partitions.get(key);
        if (partition == null) {
            checkArgument(
                    partitions.size() < MAX_PARTITIONS,
                    "There are more than %s partitions. Give the source's partition or file, not a record's key.",
                    MAX_PARTITIONS);
            partition = new Partition(findings, rules, clock);
            partitions.put(key, partition);
        }
        return partition;
    }
}
