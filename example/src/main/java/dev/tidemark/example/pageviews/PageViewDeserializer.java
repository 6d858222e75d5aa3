package dev.tidemark.example.pageviews;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Never fails. A message that is not JSON becomes a view with no time, which Triage then reports. */
final class PageViewDeserializer implements KafkaRecordDeserializationSchema<PageView> {
    private static final long serialVersionUID = 1L;
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public void deserialize(ConsumerRecord<byte[], byte[]> message, Collector<PageView> out) {
        JsonNode json = parse(message.value());
        String time = json.hasNonNull("time") ? json.get("time").asText() : null;
        out.collect(new PageView(
                message.partition() + "@" + message.offset(), json.path("page").asText(), time));
    }

    private static JsonNode parse(byte @Nullable [] value) {
        try {
            return value == null ? MissingNode.getInstance() : JSON.readTree(value);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    @Override
    public TypeInformation<PageView> getProducedType() {
        return TypeInformation.of(PageView.class);
    }
}
