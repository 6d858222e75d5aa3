package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.watermark.MachineClock;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Comparison;
import dev.tidemark.it.testing.RunningJob;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Real clocks and wrong ones. One job reads each topic with Flink's own strategy, and with its first word changed. */
@Tag("cluster")
class FleetsOnKafkaIT {
    private static final Duration LAG = Duration.ofSeconds(5);
    private static final String WRONG = " wrong";
    private static final SerializableTimestampAssigner<String> TIME =
            (message, stamp) -> Long.parseLong(message.replace(WRONG, ""));

    private final KafkaBroker kafka = KafkaBroker.shared();
    private final KafkaProducer<String, String> producer = kafka.producer(Map.of());
    private final Comparison comparison = new Comparison();
    private final String topic = UUID.randomUUID().toString();
    private long right;

    @AfterEach
    void closeProducer() {
        producer.close();
    }

    @Test
    void aCatchUpOfTenMinutesInWhichSomeDevicesAreFastLosesNothing() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        long end = System.currentTimeMillis();
        List<String> backlog = new ArrayList<>();
        for (long time = end - 600_000; time < end; time += 10) {
            boolean isFast = random.nextInt(20) == 0;
            backlog.add(isFast ? time + (long) (1000 * Math.pow(600, random.nextDouble())) + WRONG : "" + time);
            right += isFast ? 0 : 1;
        }
        kafka.createTopic(topic, List.of(backlog));
        try (RunningJob job = run(1, UnaryOperator.identity())) {
            job.await("the end", unused -> comparison.bothHaveRead(right) && comparison.bothHaveReached(end - 6000));
        }

        assertOnlyFlinkLoses("A catch-up");
    }

    @Test
    void localTimesThatAreReadAsUtcFireTheirWindowsOnTime() throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        try (RunningJob job = run(1, UnaryOperator.identity())) {
            everyTenthOfASecond(10, now -> sendRight(0, now + 8 * HOUR));
            long last = System.currentTimeMillis() + 8 * HOUR;
            sendRight(0, last);
            job.await("the last time", unused -> comparison.bothHaveReached(last - LAG.toMillis() - 1));
        }

        assertThat(comparison.tidemark.watermark()).isEqualTo(comparison.flink.watermark());
        assertThat(comparison.tidemark.late()).isZero();
    }

    /** Its partition idles, resumes, and is then held up for less than the idleness. */
    @Test
    void aSubtaskWhoseClockIsASecondSlowLosesNothing() throws Exception {
        kafka.createTopic(topic, List.of(List.of(), List.of()));
        // A subtask that wakes is ignored until it has caught up, which with equal times depends on who flushes first.
        LongConsumer first = now -> sendRight(0, now - 700);
        LongConsumer both = now -> {
            sendRight(1, now);
            first.accept(now);
        };
        try (RunningJob job = run(2, strategy -> strategy.withIdleness(Duration.ofSeconds(15)))) {
            everyTenthOfASecond(2, both);
            job.await("the start", unused -> comparison.bothHaveRead(right));
            everyTenthOfASecond(18, first);
            everyTenthOfASecond(4, both);
            List<Long> heldUp = new ArrayList<>();
            everyTenthOfASecond(10, first.andThen(heldUp::add));
            heldUp.forEach(time -> sendRight(1, time));
            job.await("the end", unused -> comparison.bothHaveRead(right));
        }
        comparison.print("A slow clock");

        assertThat(comparison.tidemark.late()).isZero();
        assertThat(comparison.flink.late()).isZero();
    }

    @Test
    void anOutageThatABrokenDeviceGoesOnThroughLosesNothing() throws Exception {
        kafka.createTopic(topic, List.of(List.of()));
        try (RunningJob job = run(1, UnaryOperator.identity())) {
            everyTenthOfASecond(4, now -> sendRight(0, now));
            job.await("the start", unused -> comparison.bothHaveRead(right));
            List<Long> heldUp = new ArrayList<>();
            everyTenthOfASecond(30, now -> {
                if (heldUp.size() % 10 == 0) {
                    send(0, now + 365 * 24 * HOUR + WRONG);
                }
                heldUp.add(now);
            });
            heldUp.forEach(time -> sendRight(0, time));
            job.await("the end", unused -> comparison.bothHaveRead(right));
        }

        assertOnlyFlinkLoses("An outage");
    }

    private void assertOnlyFlinkLoses(String name) {
        comparison.print(name);
        assertThat(comparison.flink.late()).isGreaterThan(right / 4);
        assertThat(comparison.tidemark.late()).isZero();
    }

    /** Each partition has a source of its own, so that the second can have another clock. */
    private RunningJob run(int partitions, UnaryOperator<WatermarkStrategy<String>> options) throws Exception {
        StreamExecutionEnvironment env = Comparison.env(1);
        EventTimeStrategy<String> oneWord =
                EventTimeStrategy.<String>forBoundedOutOfOrderness(LAG).withTimestampAssigner(TIME);
        WatermarkStrategy<String> flinks = options.apply(
                WatermarkStrategy.<String>forBoundedOutOfOrderness(LAG).withTimestampAssigner(TIME));
        DataStream<String> ours = read(env, 0, options.apply(oneWord));
        DataStream<String> theirs = read(env, 0, flinks);
        if (partitions > 1) {
            ours = ours.union(
                    read(env, 1, options.apply(StrategyAccess.to(oneWord).withClock(Slow.CLOCK))));
            theirs = theirs.union(read(env, 1, flinks));
        }
        comparison.tidemark.watch(ours);
        return new RunningJob(comparison.flink.watch(theirs));
    }

    private DataStream<String> read(StreamExecutionEnvironment env, int partition, WatermarkStrategy<String> strategy) {
        return env.fromSource(
                        kafka.anyTopic()
                                .setPartitions(Set.of(new TopicPartition(topic, partition)))
                                .build(),
                        strategy,
                        UUID.randomUUID().toString())
                .filter(message -> !message.endsWith(WRONG));
    }

    private static void everyTenthOfASecond(int seconds, LongConsumer step) throws InterruptedException {
        for (long end = System.nanoTime() + seconds * 1_000_000_000L; System.nanoTime() < end; Thread.sleep(100)) {
            step.accept(System.currentTimeMillis());
        }
    }

    private void sendRight(int partition, long time) {
        right++;
        send(partition, "" + time);
    }

    private void send(int partition, String message) {
        var unused = producer.send(new ProducerRecord<>(topic, partition, null, message));
    }

    private enum Slow implements MachineClock {
        CLOCK;

        @Override
        public long wallMillis() {
            return Real.CLOCK.wallMillis() - 1000;
        }

        @Override
        public long uptimeMillis() {
            return Real.CLOCK.uptimeMillis();
        }
    }
}
