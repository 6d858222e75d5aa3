package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Logged;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In change data, updates and deletions repeat old times. They say nothing against new ones, and are not late. */
@Tag("cluster")
class SqlChangesIT {
    private static final int KEYS = 20;
    private static final int KEYS_THAT_STAY = 10;

    private final KafkaBroker kafka = KafkaBroker.shared();
    private final String rates = "rates_" + UUID.randomUUID().toString().replace("-", "");
    private final Map<Integer, String> rows = new HashMap<>();

    /** A null time deletes the row. */
    private void change(KafkaProducer<String, String> producer, boolean isUpsert, int key, @Nullable Long time)
            throws Exception {
        String after = time == null ? null : "{\"k\": %d, \"millis\": %d}".formatted(key, time);
        String before = rows.put(key, after);
        String debezium = "{\"op\": \"%s\", \"before\": %s, \"after\": %s}"
                .formatted(before == null ? "c" : after == null ? "d" : "u", before, after);
        producer.send(new ProducerRecord<>(rates, "{\"k\": " + key + "}", isUpsert ? after : debezium))
                .get();
    }

    private RunningJob join(boolean loadsModule, boolean isUpsert) throws Exception {
        String table = """
                CREATE TABLE %s (k INT, millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3),
                  WATERMARK FOR ts AS ts - INTERVAL '1' SECOND%s)
                WITH ('topic' = '%1$s', 'properties.bootstrap.servers' = '%s', %s)""";
        String plainKafka = "'connector' = 'kafka', 'scan.startup.mode' = 'earliest-offset', 'format' = ";
        String changes = isUpsert
                ? "'connector' = 'upsert-kafka', 'key.format' = 'json', 'value.format' = 'json'"
                : plainKafka + "'debezium-json'";
        return new Sql(loadsModule, 1)
                .execute(
                        table.formatted(rates, ", PRIMARY KEY (k) NOT ENFORCED", kafka.address(), changes),
                        table.formatted(rates + "_orders", "", kafka.address(), plainKafka + "'csv'"))
                .start("SELECT o.millis, r.millis FROM %s_orders o JOIN %1$s FOR SYSTEM_TIME AS OF o.ts r ON o.k = r.k"
                        .formatted(rates));
    }

    @ParameterizedTest(name = "upserts: {0}, live: {1}")
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aTemporalJoinGivesThePlainJobsRowsAndOnlyTheClockMakesAnOutlier(boolean isUpsert, boolean isLive)
            throws Exception {
        long end = isLive ? System.currentTimeMillis() : START;
        Logged logged = new Logged(rates + ".ts");
        kafka.createTopic(rates, List.of(List.of()));
        kafka.createTopic(
                rates + "_orders",
                List.of(IntStream.range(0, 102)
                        .mapToObj(i -> (i < 100 ? i % KEYS_THAT_STAY : -1) + "," + (end - HOUR + 1000L * i))
                        .toList()));
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            for (int i = 0; i < KEYS + 200; i++) {
                change(producer, isUpsert, i % KEYS, end - 24 * HOUR + i * 300_000L);
            }
            if (!isLive) {
                updateOneAndDeleteThree(producer, isUpsert, end);
            }
            try (RunningJob plain = join(false, isUpsert);
                    RunningJob guarded = join(true, isUpsert)) {
                if (isLive) {
                    Thread.sleep(2000);
                    updateOneAndDeleteThree(producer, isUpsert, System.currentTimeMillis());
                }
                plain.await("100 rows", lines -> lines.size() == 100);
                guarded.await("100 rows", lines -> lines.size() == 100);

                assertThat(guarded.lines()).hasSameElementsAs(plain.lines());
                assertThat(logged.warnings()).isEmpty();
                change(producer, isUpsert, 0, System.currentTimeMillis() + HOUR);
                guarded.await("a warning", lines -> !logged.warnings().isEmpty());
                assertThat(logged.warnings()).singleElement().asString().contains("kept from moving the watermark");
            }
        }
    }

    private void updateOneAndDeleteThree(KafkaProducer<String, String> producer, boolean isUpsert, long time)
            throws Exception {
        change(producer, isUpsert, KEYS_THAT_STAY, time);
        for (int key = KEYS - 3; key < KEYS; key++) {
            change(producer, isUpsert, key, null);
        }
    }
}
