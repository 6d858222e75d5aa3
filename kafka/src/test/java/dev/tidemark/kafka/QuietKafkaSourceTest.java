package dev.tidemark.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Properties;
import java.util.Set;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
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
        assertThat(source.getLineageVertex().datasets()).hasSize(1);
    }

    @Test
    void aSourceThatDoesNotTellItsSettingsNeedsThemPassed() {
        KafkaSource<String> custom =
                builder.setKafkaSubscriber(admin -> Set.of()).build();
        Properties settings = new Properties();
        settings.put("bootstrap.servers", "127.0.0.1:1");

        assertThatThrownBy(() -> QuietKafkaSource.of(custom)).hasMessageContaining("bootstrap.servers");
        assertThat(QuietKafkaSource.of(custom, settings).getProducedType()).isEqualTo(Types.STRING);
    }
}
