package dev.tidemark.kafka;

import static java.util.Objects.requireNonNull;

import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.streaming.api.lineage.LineageVertexProvider;

/** How the releases of Flink and its Kafka connector differ. Each difference is tried, as the runtime does. */
final class ConnectorReleases {
    private ConnectorReleases() {}

    /** The wrapper does not use alignment, but that came with the oldest release that it is made for. */
    static void requireSupported() {
        try {
            requireNonNull(WatermarkAlignmentParams.WATERMARK_ALIGNMENT_DISABLED);
        } catch (NoClassDefFoundError e) {
            throw new UnsupportedOperationException("QuietKafkaSource needs Flink 1.15 or later.", e);
        }
    }

    /** Connectors have it from 3.4.0 on. */
    static boolean hasLineage(Object source) {
        try {
            return source instanceof LineageVertexProvider;
        } catch (NoClassDefFoundError e) {
            return false;
        }
    }
}
