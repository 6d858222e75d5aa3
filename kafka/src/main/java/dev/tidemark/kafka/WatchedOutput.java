package dev.tidemark.kafka;

import dev.tidemark.internal.silence.SilenceMonitor;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Stands between Kafka's reader and Flink. It sees which partitions are silent, and decides which are idle. */
final class WatchedOutput<T> extends ForwardingOutput<T> implements ReaderOutput<T>, SilenceMonitor {
    private final ReaderOutput<T> flinks;
    private final long quiet;
    private final BrokerPoller poller;
    private final LongSupplier clock;
    private final long startedAt;
    private final Map<String, Partition> partitions = new HashMap<>();
    private final Set<String> paused = new HashSet<>();

    private @Nullable Partition current;
    private boolean isIdle;

    /** Flink reads gauges on a thread of its own. */
    private volatile long unconfirmedMillis;

    WatchedOutput(ReaderOutput<T> flinks, long quiet, BrokerPoller poller, LongSupplier clock) {
        super(flinks);
        this.flinks = flinks;
        this.quiet = quiet;
        this.poller = poller;
        this.clock = clock;
        this.startedAt = clock.getAsLong();
    }

    /** The longest that the broker has been asked about a silent partition without confirming its end. */
    long unconfirmedMillis() {
        return unconfirmedMillis;
    }

    void add(Collection<KafkaPartitionSplit> splits) {
        splits.forEach(split -> partitions.put(split.splitId(), new Partition(split)));
        setIdle(isIdle && partitions.isEmpty());
    }

    void pauseOrResume(Collection<String> toPause, Collection<String> toResume) {
        paused.addAll(toPause);
        paused.removeAll(toResume);
    }

    @Override
    public SourceOutput<T> createOutputForSplit(String splitId) {
        Partition partition = partitions.get(splitId);
        return partition == null ? flinks.createOutputForSplit(splitId) : partition;
    }

    @Override
    public void releaseOutputForSplit(String splitId) {
        partitions.remove(splitId);
        flinks.releaseOutputForSplit(splitId);
    }

    @Override
    public void onTick(boolean trailsClock) {
        long now = clock.getAsLong();
        Map<TopicPartition, PartitionSilence> beingRead = new HashMap<>();
        partitions.forEach((id, partition) -> {
            partition.silence.onTick(now);
            if (!paused.contains(id)) {
                beingRead.put(partition.name, partition.silence);
            }
        });
        poller.onTick(now, beingRead);
        paused.stream().map(partitions::get).filter(Objects::nonNull).forEach(each -> each.silence.forgetAnswer());
        unconfirmedMillis = beingRead.values().stream()
                .mapToLong(silence -> silence.unconfirmedFor(now))
                .max()
                .orElse(0);

        markIdlePartitions(trailsClock);
        // A subtask with no partition waits too, since its partitions may be on their way.
        setIdle(now - startedAt >= quiet && partitions.values().stream().allMatch(partition -> partition.isIdle));
    }

    /**
     * Once a subtask has been idle and the others have moved on, Flink ignores its watermark until that catches up. It
     * could then not hold time in an outage. So a subtask with live data stays active while it is quiet, and one goes
     * idle only if it would otherwise keep the job in the past.
     */
    private void markIdlePartitions(boolean trailsClock) {
        boolean releasesAll = trailsClock && partitions.values().stream().allMatch(each -> each.silence.isQuiet());
        Predicate<Partition> goesIdle = each -> releasesAll || each.silence.isEmpty();
        // All that must hold time do so first, or marking another idle would let it slip past them.
        partitions.values().stream().filter(goesIdle.negate()).forEach(Partition::wake);
        partitions.values().stream().filter(goesIdle).forEach(Partition::goIdle);
    }

    /** A split's output cannot wake the subtask, and cannot idle one that has no split. */
    private void setIdle(boolean idle) {
        if (idle && !isIdle) {
            flinks.markIdle();
        } else if (isIdle && !idle) {
            flinks.markActive();
        }
        isIdle = idle;
    }

    @Override
    public @Nullable Split currentSplit() {
        return current == null ? null : current.silence;
    }

    @Override
    public @Nullable String currentName() {
        return current == null ? null : current.name.toString();
    }

    @Override
    public String awaitedSplit() {
        return partitions.values().stream()
                .filter(each -> !each.isIdle && !each.hasHadRecord)
                .map(each -> each.name.toString())
                .findAny()
                .orElse("");
    }

    private final class Partition extends ForwardingOutput<T> {
        final TopicPartition name;
        final PartitionSilence silence = new PartitionSilence(quiet, clock.getAsLong());
        boolean isIdle;
        boolean hasHadRecord;

        Partition(KafkaPartitionSplit split) {
            super(flinks.createOutputForSplit(split.splitId()));
            this.name = split.getTopicPartition();
        }

        @Override
        void beforeRecord() {
            current = this;
            hasHadRecord = true;
            silence.onRecord();
            if (isIdle) {
                wake();
                setIdle(false);
            }
        }

        void wake() {
            if (isIdle) {
                isIdle = false;
                markActive();
            }
        }

        /** A partition that has a time keeps advancing, and each of its watermarks makes it active again. */
        void goIdle() {
            if (!isIdle || !silence.isEmpty()) {
                isIdle = true;
                markIdle();
            }
        }
    }
}
