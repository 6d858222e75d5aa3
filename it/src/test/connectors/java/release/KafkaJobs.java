package release;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.kafka.QuietKafkaSource;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.metrics.Gauge;

/** Reads each of some topics through the wrapper into windows, and keeps printing how each job stands. */
public final class KafkaJobs {
    private KafkaJobs() {}

    /** Takes the broker's address, and then the topics. */
    public static void main(String[] args) throws Exception {
        List<String> topics = Arrays.asList(args).subList(1, args.length);
        for (String topic : topics) {
            KafkaSource<String> source = KafkaSource.<String>builder()
                    .setBootstrapServers(args[0])
                    .setTopics(topic)
                    .setGroupId(topic)
                    .setStartingOffsets(OffsetsInitializer.earliest())
                    .setValueOnlyDeserializer(new SimpleStringSchema())
                    .build();
            EventTimeStrategy<String> strategy = EventTimeStrategy.<String>of(Long::parseLong)
                    .withMaxLag(Duration.ofSeconds(1))
                    .withAdvanceWhenQuiet(Duration.ofSeconds(6));
            Job job = new Job(topic);
            job.window(job.env
                    .fromSource(QuietKafkaSource.of(source), strategy, topic)
                    .map(Long::parseLong));
            job.start();
        }
        while (true) {
            for (String topic : topics) {
                Job job = Job.named(topic);
                System.out.println(topic + " counted " + job.counted + flag(job, "quietAdvanceMillis")
                        + flag(job, "brokerUnconfirmedMillis"));
            }
            Thread.sleep(200);
        }
    }

    private static String flag(Job job, String gauge) {
        Gauge<?> metric = (Gauge<?>) job.metrics.get(gauge);
        return metric != null && (Long) metric.getValue() > 0 ? " " + gauge : "";
    }
}
