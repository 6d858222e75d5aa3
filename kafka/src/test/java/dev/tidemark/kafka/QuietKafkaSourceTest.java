package dev.tidemark.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Properties;
import java.util.Set;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.streaming.api.lineage.LineageVertexProvider;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class QuietKafkaSourceTest {
    private final KafkaSourceBuilder<String> builder = KafkaSource.<String>builder()
            .setBootstrapServers("127.0.0.1:1")
            .setValueOnlyDeserializer(new SimpleStringSchema());

    @Test
    void itPassesOnTheTypeAndTheLineage() {
        QuietKafkaSource<String> source =
                QuietKafkaSource.of(builder.setTopics("views").build());

        assertThat(source.getProducedType()).isEqualTo(Types.STRING);
        assertThat(((LineageVertexProvider) source).getLineageVertex().datasets())
                .hasSize(1);
    }

    @Test
    void theSourcesSettingsAreFoundWhateverItsSubscriberHolds() {
        Properties ofSubscriber = new Properties();
        ofSubscriber.put("bootstrap.servers", "127.0.0.1:2");
        KafkaSource<String> custom = builder.setKafkaSubscriber(
                        admin -> Set.of(new TopicPartition("" + ofSubscriber, 0)))
                .setProperty("isolation.level", "read_committed")
                .build();

        assertThat(SourceSettings.of(custom))
                .containsEntry("bootstrap.servers", "127.0.0.1:1")
                .containsEntry("isolation.level", "read_committed");
    }
}
