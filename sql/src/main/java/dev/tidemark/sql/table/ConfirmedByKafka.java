package dev.tidemark.sql.table;

import java.util.Optional;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.transformations.SourceTransformation;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.connector.ProviderContext;
import org.apache.flink.table.connector.source.DataStreamScanProvider;
import org.apache.flink.table.connector.source.ScanTableSource.ScanRuntimeProvider;
import org.apache.flink.table.data.RowData;

/** Puts the Kafka wrapper around a table's source, if that is Kafka's. Any other is left as it is. */
final class ConfirmedByKafka implements DataStreamScanProvider {
    private static final String KAFKA_SOURCE = "org.apache.flink.connector.kafka.source.KafkaSource";
    private static final String KAFKA_SPLIT = "org.apache.flink.connector.kafka.source.split.KafkaPartitionSplit";

    private static final String WRAPPER = "dev.tidemark.kafka.QuietKafkaSource";

    /** The build makes this copy for flink-sql-connector-kafka, which has Kafka's classes in a package of Flink's. */
    private static final String WRAPPER_FOR_RELOCATED_KAFKA = "dev.tidemark.kafka.relocated.QuietKafkaSource";

    private final DataStreamScanProvider provider;
    private final Runnable ifUnconfirmed;

    private ConfirmedByKafka(DataStreamScanProvider provider, Runnable ifUnconfirmed) {
        this.provider = provider;
        this.ifUnconfirmed = ifUnconfirmed;
    }

    static ScanRuntimeProvider ifPossible(ScanRuntimeProvider provider, Runnable ifUnconfirmed) {
        if (provider instanceof DataStreamScanProvider) {
            return new ConfirmedByKafka((DataStreamScanProvider) provider, ifUnconfirmed);
        }
        ifUnconfirmed.run();
        return provider;
    }

    @Override
    public DataStream<RowData> produceDataStream(ProviderContext context, StreamExecutionEnvironment env) {
        DataStream<RowData> plain = provider.produceDataStream(context, env);
        SourceTransformation<RowData, ?, ?> read = plain.getTransformation() instanceof SourceTransformation
                ? (SourceTransformation<RowData, ?, ?>) plain.getTransformation()
                : null;
        if (read == null || !read.getSource().getClass().getName().equals(KAFKA_SOURCE)) {
            ifUnconfirmed.run();
            return plain;
        }
        DataStream<RowData> wrapped = env.fromSource(
                wrap(read.getSource()), read.getWatermarkStrategy(), read.getName(), read.getOutputType());
        wrapped.getTransformation().setUid(read.getUid());
        return wrapped;
    }

    @SuppressWarnings("unchecked") // The wrapper has its source's type.
    private static Source<RowData, ?, ?> wrap(Source<RowData, ?, ?> source) {
        try {
            Class<?> partition =
                    Class.forName(KAFKA_SPLIT).getMethod("getTopicPartition").getReturnType();
            String wrapper =
                    partition.getName().startsWith("org.apache.flink.") ? WRAPPER_FOR_RELOCATED_KAFKA : WRAPPER;
            return (Source<RowData, ?, ?>)
                    Class.forName(wrapper).getMethod("of", source.getClass()).invoke(null, source);
        } catch (ReflectiveOperationException e) {
            throw new ValidationException(
                    "advance-when-quiet cannot use the Kafka connector. Put its jar and Tidemark's in the same"
                            + " place: both in Flink's lib folder, or both in the job.",
                    e);
        }
    }

    @Override
    public Optional<Integer> getParallelism() {
        return provider.getParallelism();
    }

    @Override
    public boolean isBounded() {
        return provider.isBounded();
    }
}
