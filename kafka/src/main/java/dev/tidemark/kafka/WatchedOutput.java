package dev.tidemark.kafka;

import dev.tidemark.internal.generator.SilenceMonitor;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Stands between Kafka's reader and Flink. It sees which partitions are silent, and marks the empty ones idle. */
final class WatchedOutput<T> extends ForwardingOutput<T> implements ReaderOutput<T>, SilenceMonitor {
    private final ReaderOutput<T> flinks;
    private final long quiet;
    private final BrokerPoller poller;
    private final LongSupplier clock;
    private final long startedAt;
    private final Map<String, Partition> partitions = new HashMap<>();
    private final Set<String> paused = new HashSet<>();

    private @Nullable PartitionSilence current;
    private boolean isIdle;

    WatchedOutput(ReaderOutput<T> flinks, long quiet, BrokerPoller poller, LongSupplier clock) {
        super(flinks);
        this.flinks = flinks;
        this.quiet = quiet;
        this.poller = poller;
        this.clock = clock;
        this.startedAt = clock.getAsLong();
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
    public void onTick() {
        long now = clock.getAsLong();
        Map<TopicPartition, PartitionSilence> beingRead = new HashMap<>();
        partitions.forEach((id, partition) -> {
            partition.silence.onTick(now);
            if (!paused.contains(id)) {
                beingRead.put(partition.name, partition.silence);
            }
        });
        poller.onTick(now, beingRead);
        // All that must hold time do so first, or marking another idle would let it slip past them.
        partitions.values().stream().filter(each -> !each.silence.isEmpty()).forEach(each -> each.setIdle(false));
        partitions.values().stream().filter(each -> each.silence.isEmpty()).forEach(each -> each.setIdle(true));
        // A subtask with no partition waits too, since its partitions may be on their way.
        setIdle(now - startedAt >= quiet && partitions.values().stream().allMatch(partition -> partition.isIdle));
    }

    /** A split's output cannot wake the subtask, and cannot idle one that has no split. */
    private void setIdle(boolean idle) {
        isIdle = mark(flinks, isIdle, idle);
    }

    private static boolean mark(SourceOutput<?> output, boolean wasIdle, boolean idle) {
        if (idle && !wasIdle) {
            output.markIdle();
        } else if (wasIdle && !idle) {
            output.markActive();
        }
        return idle;
    }

    @Override
    public @Nullable Split currentSplit() {
        return current;
    }

    private final class Partition extends ForwardingOutput<T> {
        final TopicPartition name;
        final PartitionSilence silence = new PartitionSilence(quiet, clock.getAsLong());
        boolean isIdle;

        Partition(KafkaPartitionSplit split) {
            super(flinks.createOutputForSplit(split.splitId()));
            this.name = split.getTopicPartition();
        }

        @Override
        void beforeRecord() {
            current = silence;
            silence.onRecord();
            if (isIdle) {
                setIdle(false);
                WatchedOutput.this.setIdle(false);
            }
        }

        void setIdle(boolean idle) {
            isIdle = mark(this, isIdle, idle);
        }
    }
}
