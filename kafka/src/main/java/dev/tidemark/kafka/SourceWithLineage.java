package dev.tidemark.kafka;

import java.util.Properties;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.lineage.LineageVertex;
import org.apache.flink.streaming.api.lineage.LineageVertexProvider;

/** Passes on the source's lineage. It is a class of its own because Flink before 1.20 lacks the types that it names. */
final class SourceWithLineage<T> extends QuietKafkaSource<T> implements LineageVertexProvider {
    private static final long serialVersionUID = 1L;

    private SourceWithLineage(KafkaSource<T> source, Properties clientSettings) {
        super(source, clientSettings);
    }

    /** It returns the supertype, so that the JVM need not load this class to verify the caller. */
    static <T> QuietKafkaSource<T> wrap(KafkaSource<T> source, Properties clientSettings) {
        return new SourceWithLineage<>(source, clientSettings);
    }

    @Override
    public LineageVertex getLineageVertex() {
        return source.getLineageVertex();
    }
}
