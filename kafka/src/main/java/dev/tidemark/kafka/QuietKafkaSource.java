package dev.tidemark.kafka;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Properties;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.KafkaSourceEnumState;
import org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * A {@link KafkaSource} under which {@code advanceWhenQuiet} counts silence only while the broker confirms that a
 * partition has been read to its end. On any doubt, time holds.
 *
 * <p>Partitions that are empty, retired or deleted do not keep the others from moving on, so no {@code idleness} is
 * needed. It keeps no state: savepoints of the wrapped and the plain source are the same. It needs Flink 1.15 or later.
 *
 * @param <T> the type of the records
 */
public class QuietKafkaSource<T>
        implements Source<T, KafkaPartitionSplit, KafkaSourceEnumState>, ResultTypeQueryable<T> {
    private static final long serialVersionUID = 1L;

    final KafkaSource<T> source;
    private final Properties clientSettings;

    QuietKafkaSource(KafkaSource<T> source, Properties clientSettings) {
        this.source = source;
        this.clientSettings = clientSettings;
    }

    /** Wraps a source. The broker is asked with the source's own client settings, security included. */
    public static <T> QuietKafkaSource<T> of(KafkaSource<T> source) {
        return of(source, new Properties());
    }

    /** As {@link #of(KafkaSource)}, with client settings that add to the source's own, or replace them. */
    public static <T> QuietKafkaSource<T> of(KafkaSource<T> source, Properties clientSettings) {
        RuntimeVersion.check();
        ConnectorReleases.requireSupported();
        Properties settings = SourceSettings.of(requireNonNull(source, "source"));
        settings.putAll(requireNonNull(clientSettings, "clientSettings"));
        return ConnectorReleases.hasLineage(source)
                ? SourceWithLineage.wrap(source, settings)
                : new QuietKafkaSource<>(source, settings);
    }

    @Override
    public SourceReader<T, KafkaPartitionSplit> createReader(SourceReaderContext context) throws Exception {
        return new QuietReader<>(
                source.createReader(context),
                context.metricGroup(),
                new KafkaBroker(clientSettings, context.getIndexOfSubtask()));
    }

    @Override
    public Boundedness getBoundedness() {
        return source.getBoundedness();
    }

    @Override
    public SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> createEnumerator(
            SplitEnumeratorContext<KafkaPartitionSplit> context) {
        return source.createEnumerator(context);
    }

    @Override
    public SplitEnumerator<KafkaPartitionSplit, KafkaSourceEnumState> restoreEnumerator(
            SplitEnumeratorContext<KafkaPartitionSplit> context, KafkaSourceEnumState state) throws IOException {
        return source.restoreEnumerator(context, state);
    }

    @Override
    public SimpleVersionedSerializer<KafkaPartitionSplit> getSplitSerializer() {
        return source.getSplitSerializer();
    }

    @Override
    public SimpleVersionedSerializer<KafkaSourceEnumState> getEnumeratorCheckpointSerializer() {
        return source.getEnumeratorCheckpointSerializer();
    }

    @Override
    public TypeInformation<T> getProducedType() {
        return source.getProducedType();
    }
}
