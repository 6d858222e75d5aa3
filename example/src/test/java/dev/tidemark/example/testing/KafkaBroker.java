package dev.tidemark.example.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringSerializer;

/** One Kafka node in a process of its own, on loopback. */
public final class KafkaBroker implements AutoCloseable {
    private static final String CONFIG = """
            process.roles=broker,controller
            node.id=1
            listeners=PLAINTEXT://%1$s,CONTROLLER://127.0.0.1:%2$d
            advertised.listeners=PLAINTEXT://%1$s
            controller.listener.names=CONTROLLER
            controller.quorum.voters=1@127.0.0.1:%2$d
            offsets.topic.replication.factor=1
            log.dirs=%3$s
            """;

    private final String address = "127.0.0.1:" + JavaProcess.freePort();
    private final JavaProcess broker;

    public KafkaBroker(Path folder) throws Exception {
        String settings = CONFIG.formatted(address, JavaProcess.freePort(), folder.resolve("kafka-data"));
        String config =
                Files.writeString(folder.resolve("kafka.properties"), settings).toString();
        try (JavaProcess format = new JavaProcess(
                folder,
                "kafka",
                "kafka.tools.StorageTool",
                "format",
                "-t",
                Uuid.randomUuid().toString(),
                "-c",
                config)) {
            format.awaitOutput();
        }
        broker = new JavaProcess(folder, "kafka", "kafka.Kafka", config);
        broker.await("Kafka", () -> broker.log().contains("Kafka Server started"));
    }

    public String address() {
        return address;
    }

    /** Creates a topic with one partition for each list of messages. */
    public void createTopic(String topic, List<List<String>> partitions) throws Exception {
        Map<String, Object> config = Map.of("bootstrap.servers", address, "max.in.flight.requests.per.connection", 1);
        try (Admin admin = Admin.create(config)) {
            admin.createTopics(List.of(new NewTopic(topic, partitions.size(), (short) 1)))
                    .all()
                    .get();
        }
        try (KafkaProducer<String, String> producer =
                new KafkaProducer<>(config, new StringSerializer(), new StringSerializer())) {
            List<Future<RecordMetadata>> sent = new ArrayList<>();
            for (int partition = 0; partition < partitions.size(); partition++) {
                for (String message : partitions.get(partition)) {
                    sent.add(producer.send(new ProducerRecord<>(topic, partition, null, message)));
                }
            }
            for (Future<RecordMetadata> acknowledgement : sent) {
                acknowledgement.get();
            }
        }
    }

    @Override
    public void close() {
        broker.close();
    }
}
