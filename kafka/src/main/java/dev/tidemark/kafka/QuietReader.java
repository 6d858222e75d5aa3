package dev.tidemark.kafka;

import dev.tidemark.internal.strategy.StrategyAccess;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceEvent;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.MetricGroup;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Kafka's own reader, with a {@link WatchedOutput} in place of Flink's. */
@SuppressWarnings("try") // Flink's interface declares what close() throws.
final class QuietReader<T> implements SourceReader<T, KafkaPartitionSplit> {
    /** Kafka's reader notes offsets to commit under a checkpoint's id. No checkpoint has this one, so none are. */
    private static final long NO_CHECKPOINT = -1;

    private final SourceReader<T, KafkaPartitionSplit> reader;
    private final MetricGroup metrics;
    private final Broker broker;
    private final List<KafkaPartitionSplit> beforeFirstPoll = new ArrayList<>();

    private @Nullable ReaderOutput<T> output;
    private @Nullable WatchedOutput<T> watched;

    QuietReader(SourceReader<T, KafkaPartitionSplit> reader, MetricGroup metrics, Broker broker) {
        this.reader = reader;
        this.metrics = metrics;
        this.broker = broker;
    }

    @Override
    public InputStatus pollNext(ReaderOutput<T> flinks) throws Exception {
        if (output == null) {
            output = watch(flinks);
        }
        return reader.pollNext(output);
    }

    /** By the first poll, Flink has set up the strategy. */
    private ReaderOutput<T> watch(ReaderOutput<T> flinks) {
        long quiet = StrategyAccess.quietMillis(metrics);
        if (quiet == 0) {
            LoggerFactory.getLogger("dev.tidemark.EventTime")
                    .warn("QuietKafkaSource has no effect: the strategy given to fromSource has no advanceWhenQuiet.");
            return flinks;
        }
        watched = new WatchedOutput<>(
                flinks,
                quiet,
                new BrokerPoller(broker, this::positions, quiet),
                () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
        watched.add(beforeFirstPoll);
        metrics.addGroup("eventTime").gauge("brokerUnconfirmedMillis", (Gauge<Long>) watched::unconfirmedMillis);
        StrategyAccess.setSilenceMonitor(metrics, watched);
        return watched;
    }

    /** The offsets after the records that have been emitted. The consumer's own position is ahead of those. */
    private Map<TopicPartition, Long> positions() {
        Map<TopicPartition, Long> positions = new HashMap<>();
        reader.snapshotState(NO_CHECKPOINT)
                .forEach(split -> positions.put(split.getTopicPartition(), split.getStartingOffset()));
        return positions;
    }

    @Override
    public void addSplits(List<KafkaPartitionSplit> splits) {
        if (output == null) {
            beforeFirstPoll.addAll(splits);
        } else if (watched != null) {
            watched.add(splits);
        }
        reader.addSplits(splits);
    }

    @Override
    public void pauseOrResumeSplits(Collection<String> toPause, Collection<String> toResume) {
        reader.pauseOrResumeSplits(toPause, toResume);
        if (watched != null) {
            watched.pauseOrResume(toPause, toResume);
        }
    }

    @Override
    public void close() throws Exception {
        if (watched != null) {
            StrategyAccess.setSilenceMonitor(metrics, null);
        }
        try {
            reader.close();
        } finally {
            broker.close();
        }
    }

    @Override
    public void start() {
        reader.start();
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
        return reader.isAvailable();
    }

    @Override
    public List<KafkaPartitionSplit> snapshotState(long checkpointId) {
        return reader.snapshotState(checkpointId);
    }

    @Override
    public void notifyNoMoreSplits() {
        reader.notifyNoMoreSplits();
    }

    @Override
    public void handleSourceEvents(SourceEvent event) {
        reader.handleSourceEvents(event);
    }

    @Override
    public void notifyCheckpointComplete(long checkpointId) throws Exception {
        reader.notifyCheckpointComplete(checkpointId);
    }

    @Override
    public void notifyCheckpointAborted(long checkpointId) throws Exception {
        reader.notifyCheckpointAborted(checkpointId);
    }
}
