package dev.tidemark.replay;

import static java.util.Objects.requireNonNull;
import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.stream.GuardedStrategy;
import dev.tidemark.stream.MachineClock;
import dev.tidemark.stream.Millis;
import dev.tidemark.stream.SplitWatermarks;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Feeds records to a strategy's assigner, and to its generators: one for each partition and each lag. */
final class Replay<T> implements Consumer<T> {
    /** Each costs a generator for every lag. Many more would be keys, which have no watermarks of their own. */
    private static final int MAX_PARTITIONS = 4096;

    private final GuardedStrategy<T> strategy;
    private final Function<? super T, ?> partitionOf;
    private final Findings findings;
    private final TimestampAssigner<T> assigner;
    private final Map<@Nullable Object, Partition> partitions = new HashMap<>();

    Replay(EventTimeStrategy<T> declared, Function<? super T, ?> partitionOf) {
        this.strategy = GuardedStrategy.from(declared).withClock(new StoppedClock(System.currentTimeMillis()));
        this.partitionOf = requireNonNull(partitionOf, "partition");
        this.findings = new Findings(strategy.reader().member(), strategy.maxLag());
        // There are no record timestamps here that could stand in.
        this.assigner = strategy.withOnInvalid(OnInvalid.FAIL).createTriagingAssigner(findings);
    }

    @Override
    public void accept(T record) {
        findings.records++;
        long timestamp = assigner.extractTimestamp(record, TimestampAssigner.NO_TIMESTAMP);
        if (timestamp != TimestampAssigner.NO_TIMESTAMP) {
            partition(partitionOf.apply(record)).accept(record, timestamp);
        }
        if (findings.timeline.isFullAt(findings.records)) {
            findings.timeline.closeColumn(findings.records, watermark());
        }
    }

    Findings finish() {
        findings.timeline.finish(findings.records, watermark());
        return findings;
    }

    private Partition partition(@Nullable Object key) {
        Partition partition = partitions.get(key);
        if (partition == null) {
            checkArgument(
                    partitions.size() < MAX_PARTITIONS,
                    "There are more than %s partitions. Give the source's partition or file, not a record's key.",
                    MAX_PARTITIONS);
            partition = new Partition();
            partitions.put(key, partition);
        }
        return partition;
    }

    /** The slowest partition's, as in a source. */
    private long watermark() {
        return partitions.values().stream()
                .mapToLong(partition -> partition.declared.watermark())
                .min()
                .orElse(Long.MIN_VALUE);
    }

    private final class Partition {
        final SplitWatermarks<T> declared = strategy.createGenerator(findings, null);
        final LadderGenerators<T> others = new LadderGenerators<>(findings.ladder, strategy);

        void accept(T record, long timestamp) {
            long behind = Millis.behind(timestamp, declared.newest());
            long lateBefore = findings.late;
            findings.noteBehind(behind);
            declared.onEvent(record, timestamp, NoOutput.INSTANCE);
            if (findings.late == lateBefore) {
                findings.timeline.current().addOnTime(timestamp, timestamp <= declared.newest());
            }
            others.accept(record, timestamp);
        }
    }

    /** It stands at the moment of the report, so that the future is still the future and no silence ever falls. */
    private static final class StoppedClock implements MachineClock {
        private static final long serialVersionUID = 1L;

        private final long now;

        StoppedClock(long now) {
            this.now = now;
        }

        @Override
        public long wallMillis() {
            return now;
        }

        @Override
        public long uptimeMillis() {
            return 0;
        }
    }
}
