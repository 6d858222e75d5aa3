package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Logged;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Sql;
import dev.tidemark.kafka.QuietKafkaSource;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A stall takes a minute to be reported, so one job reads a topic for each kind, as a stream and as a table. */
@Tag("cluster")
class StallsIT {
    /** Each topic has two partitions. */
    private enum Feed {
        EMPTY("has never had a record"),
        SILENT("has fallen silent while others go on"),
        FROZEN("has records, but their times do not advance"),
        GUARD("which the outlier guard is holding back"),
        NIGHT(null),
        BACKFILL(null),
        DATES(null),
        /** Alignment pauses it for the backfill. */
        ALIGNED(null);

        final @Nullable String cause;

        Feed(@Nullable String cause) {
            this.cause = cause;
        }

        String topic() {
            return "stalls_" + name().toLowerCase(Locale.ROOT);
        }

        /** Null is no record. */
        @Nullable
        Long timeOf(int partition, long step, long now) {
            boolean isOdd = partition == 1;
            return switch (this) {
                case EMPTY -> isOdd ? null : (Long) now;
                case SILENT -> isOdd && step > 0 ? null : (Long) now;
                case FROZEN -> isOdd ? START + 123 : now;
                case GUARD -> step > 1 ? null : (Long) (now + (isOdd ? step * HOUR : 0));
                case NIGHT -> step > 0 ? null : (Long) now;
                case BACKFILL -> START + step * 10_000;
                case DATES -> now - now % (24 * HOUR);
                case ALIGNED -> now;
            };
        }
    }

    private final KafkaBroker kafka = KafkaBroker.shared();

    @EventTime(unit = TimeUnit.MILLISECONDS)
    static String time(String message) {
        return message;
    }

    /** The origin tells the streams' warnings apart, and for an empty partition so does the wrapper. */
    private DataStream<String> read(Sql sql, Feed feed) {
        EventTimeStrategy<String> strategy = StallsIT_TimeEventTime.strategy()
                .withOrigin(message -> "sender of " + feed)
                .withAdvanceWhenQuiet(Duration.ofHours(1));
        boolean isAligned = feed == Feed.ALIGNED || feed == Feed.BACKFILL;
        DataStream<String> stream = sql.env.fromSource(
                QuietKafkaSource.of(kafka.source(feed.topic()).build()),
                isAligned ? strategy.withWatermarkAlignment("stalls", Duration.ofHours(1)) : strategy,
                feed.topic());
        sql.execute("""
                CREATE TABLE %s (millis BIGINT, ts AS TO_TIMESTAMP_LTZ(millis, 3), WATERMARK FOR ts AS ts)
                WITH ('connector' = 'kafka', 'topic' = '%1$s', 'format' = 'csv', 'properties.bootstrap.servers' = '%s',
                      'scan.startup.mode' = 'earliest-offset')""".formatted(feed.topic(), kafka.address()));
        return stream.union(sql.lines("SELECT ts FROM " + feed.topic())).filter(line -> false);
    }

    private static List<String> stalls(Logged logged) {
        return logged.warnings().stream()
                .filter(line -> line.contains("stood still"))
                .toList();
    }

    @Test
    void eachCauseIsNamedWithItsRemedyAndHealthyFeedsAreNot() throws Exception {
        Logged ofStreams = new Logged("StallsIT.time()");
        Logged ofTables = new Logged("- stalls_");
        Sql sql = new Sql(true, 1, "pipeline.auto-watermark-interval", "200 ms");
        DataStream<String> all = sql.env.fromData("");
        for (Feed feed : Feed.values()) {
            kafka.createTopic(feed.topic(), List.of(List.of(), List.of()));
            all = all.union(read(sql, feed));
        }

        RunningJob job = new RunningJob(all);
        try (job;
                KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            // It goes on for a while after the last true warning, in which a false one would come.
            for (int step = 0, more = 20; more > 0 && step < 400; step++) {
                for (Feed feed : Feed.values()) {
                    for (int partition = 0; partition < 2; partition++) {
                        Long time = feed.timeOf(partition, step, System.currentTimeMillis());
                        if (time != null) {
                            var unused = producer.send(new ProducerRecord<>(feed.topic(), partition, null, "" + time));
                        }
                    }
                }
                more -= stalls(ofStreams).size() + stalls(ofTables).size() >= 8 ? 1 : 0;
                Thread.sleep(400);
            }
        }

        assertThat(List.of(stalls(ofStreams), stalls(ofTables)))
                .allSatisfy(lines -> assertThat(lines).hasSize(4));
        for (Feed feed : List.of(Feed.EMPTY, Feed.SILENT, Feed.FROZEN, Feed.GUARD)) {
            assertThat(stalls(ofStreams))
                    .filteredOn(line -> line.contains("The split \"" + feed.topic() + "-1\" "))
                    .singleElement()
                    .asString()
                    .contains(feed.cause, feed == Feed.EMPTY ? "less parallelism" : "sender of " + feed);
            assertThat(stalls(ofTables))
                    .filteredOn(line -> line.contains(feed.topic() + ".ts: "))
                    .singleElement()
                    .asString()
                    .contains(feed.cause);
        }
        assertThat(String.join("\n", stalls(ofTables)))
                .contains(
                        "'table.exec.source.idle-timeout'", "'tidemark.advance-when-quiet'", "'tidemark.guard' = 'off'")
                .doesNotContain("idleness", "advanceWhenQuiet", "withoutOutlierGuard");
    }
}
