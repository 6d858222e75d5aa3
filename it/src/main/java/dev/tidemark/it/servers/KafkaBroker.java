package dev.tidemark.it.servers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** One Kafka node in a process of its own, on loopback. */
public final class KafkaBroker implements AutoCloseable {
    private static final String CONFIG = """
            process.roles=broker,controller
            node.id=1
            listeners=PLAINTEXT://%1$s,CONTROLLER://127.0.0.1:%2$d,SASL_PLAINTEXT://%4$s
            advertised.listeners=PLAINTEXT://%1$s,SASL_PLAINTEXT://%4$s
            listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT
            sasl.enabled.mechanisms=PLAIN
            listener.name.sasl_plaintext.plain.sasl.jaas.config=%5$s required user_reader="%6$s";
            controller.listener.names=CONTROLLER
            controller.quorum.voters=1@127.0.0.1:%2$d
            offsets.topic.replication.factor=1
            transaction.state.log.replication.factor=1
            transaction.state.log.min.isr=1
            transaction.state.log.num.partitions=1
            offsets.topic.num.partitions=1
            log.retention.ms=-1
            log.dirs=%3$s
            """;

    private static final String LOGIN_MODULE = "org.apache.kafka.common.security.plain.PlainLoginModule";

    private static @Nullable KafkaBroker shared;

    private final String securedAddress = "127.0.0.1:" + JavaProcess.freePort();
    private final String password = Uuid.randomUuid().toString();

    private final String address = "127.0.0.1:" + JavaProcess.freePort();
    private final Path folder;
    private final String config;
    private JavaProcess broker;

    public KafkaBroker(Path folder) throws Exception {
        this.folder = folder;
        String settings = CONFIG.formatted(
                address, JavaProcess.freePort(), folder.resolve("kafka-data"), securedAddress, LOGIN_MODULE, password);
        config = Files.writeString(folder.resolve("kafka.properties"), settings).toString();
        String clusterId = "--cluster-id=" + Uuid.randomUuid();
        try (JavaProcess format = run("kafka.tools.StorageTool", "format", clusterId, "-c", config)) {
            format.awaitOutput();
        }
        broker = startProcess();
    }

    /** One broker for all tests that do not stop it. It ends with this JVM. */
    public static synchronized KafkaBroker shared() {
        try {
            if (shared == null) {
                shared = new KafkaBroker(Files.createTempDirectory(JavaProcess.built(""), "kafka"));
            }
            return shared;
        } catch (Exception e) {
            throw new IllegalStateException("Kafka did not start", e);
        }
    }

    /** Starts the broker again after {@link #stop}, with its data. */
    public void start() throws Exception {
        broker = startProcess();
    }

    private JavaProcess startProcess() throws Exception {
        JavaProcess started = run("kafka.Kafka", config);
        started.await("Kafka", () -> started.log().contains("Kafka Server started"));
        return started;
    }

    /** Runs one of Kafka's own programs. */
    public JavaProcess run(String... mainAndArguments) throws Exception {
        return new JavaProcess(folder, ClassPaths.kafka(), mainAndArguments);
    }

    public KafkaSourceBuilder<String> source(String topic) {
        return anyTopic().setTopics(topic);
    }

    /** A source that has yet to be told what to read. */
    public KafkaSourceBuilder<String> anyTopic() {
        return KafkaSource.<String>builder()
                .setBootstrapServers(address)
                .setStartingOffsets(OffsetsInitializer.earliest())
                .setValueOnlyDeserializer(new SimpleStringSchema());
    }

    /** A source for the listener that asks for a password. */
    public KafkaSourceBuilder<String> securedSource(String topic) {
        return source(topic)
                .setBootstrapServers(securedAddress)
                .setProperty("security.protocol", "SASL_PLAINTEXT")
                .setProperty("sasl.mechanism", "PLAIN")
                .setProperty("sasl.jaas.config", login(password));
    }

    public static String login(String password) {
        return LOGIN_MODULE + " required username=\"reader\" password=\"" + password + "\";";
    }

    public String address() {
        return address;
    }

    /** Creates a topic with one partition for each list of messages. */
    public void createTopic(String topic, List<List<String>> partitions) throws Exception {
        try (Admin admin = admin()) {
            admin.createTopics(List.of(new NewTopic(topic, partitions.size(), (short) 1)))
                    .all()
                    .get();
        }
        for (int partition = 0; partition < partitions.size(); partition++) {
            send(topic, partition, partitions.get(partition));
        }
    }

    public void send(String topic, int partition, List<String> messages) throws Exception {
        try (KafkaProducer<String, String> producer = producer(Map.of())) {
            List<Future<RecordMetadata>> sent = new ArrayList<>();
            messages.forEach(message -> sent.add(producer.send(new ProducerRecord<>(topic, partition, null, message))));
            for (Future<RecordMetadata> acknowledgement : sent) {
                acknowledgement.get();
            }
        }
    }

    public Admin admin() {
        return Admin.create(Map.of("bootstrap.servers", address));
    }

    public KafkaProducer<String, String> producer(Map<String, Object> more) {
        Map<String, Object> settings = new HashMap<>(more);
        settings.put("bootstrap.servers", address);
        settings.put("max.in.flight.requests.per.connection", 1);
        return new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    public void stop() {
        broker.close();
    }

    @Override
    public void close() {
        stop();
    }
}
