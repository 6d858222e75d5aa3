package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.FLINKS;
import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.Watermarks;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.clock.RelativeClock;
import org.apache.flink.util.clock.SystemClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Wrong times on a running Flink, beside Flink's own strategy. */
class OutliersIT {
    private static void assertOnlyFlinksLoses(long atLeast, Supplier<Script> script) throws Exception {
        assertThat(script.get().lostUnder(FLINKS)).isGreaterThanOrEqualTo(atLeast);
        assertThat(script.get().awaitAWindow().lostUnder(TickEventTime.strategy()))
                .isZero();
    }

    /** 3,000 records that are 100 ms apart and out of order, read in about three seconds. */
    private static Script replay(IntPredicate isWrong, long ahead, boolean stamped) {
        Script script = new Script();
        Random disorder = new Random(1);
        for (int i = 0; i < 3000; i++) {
            long stored = START + i * 100L;
            long time = stored - disorder.nextInt(800) + (isWrong.test(i) ? ahead : 0);
            script.send("only", () -> time, stamped ? stored : NO_TIMESTAMP);
            if (i % 20 == 0) {
                script.pause(20);
            }
        }
        return script;
    }

    static LongStream outliers() {
        return LongStream.of(Instant.parse("2099-01-01T00:00:00Z").toEpochMilli(), START + 2 * HOUR);
    }

    @ParameterizedTest
    @MethodSource("outliers")
    void oneAmongSixHundred(long outlier) throws Exception {
        assertOnlyFlinksLoses(
                455,
                () -> new Script()
                        .start("only", START)
                        .sendSeconds("only", 1, 144)
                        .send("only", outlier)
                        .pause(500)
                        .sendSeconds("only", 144, 599));
    }

    /** No tick may fall between it and the second. */
    @Test
    void theFirstRecord() throws Exception {
        assertOnlyFlinksLoses(
                100,
                () -> new Script()
                        .sendTogether("only", START + 2 * HOUR, START)
                        .awaitTick()
                        .sendSeconds("only", 1, 101));
    }

    @Test
    void everyTenthFourMinutesAhead() throws Exception {
        assertOnlyFlinksLoses(1500, () -> replay(i -> i % 10 == 9, HOUR / 15, false));
    }

    @Test
    void withSourceTimestampsEvenARunOfTwoSeconds() throws Exception {
        assertOnlyFlinksLoses(500, () -> replay(i -> i >= 500 && i < 2500, 8 * HOUR, true));
    }

    @Test
    void oneAndThenFiveSecondsOfSilence() throws Exception {
        assertOnlyFlinksLoses(
                100,
                () -> new Script()
                        .start("only", START)
                        .sendSeconds("only", 1, 100)
                        .send("only", START + 2 * HOUR)
                        .pause(5000)
                        .sendSeconds("only", 100, 200));
    }

    @Test
    void aSplitThatWaitsItsTurnForUnderTwentySecondsIsNotSilent() throws Exception {
        assertOnlyFlinksLoses(200, () -> {
            Script script = new Script().open("a", "b").sendSeconds("a", 0, 50).send("a", START + 2 * HOUR);
            for (int second = 0; second < 300; second++) {
                script.send("b", START + second * 1000L).pause(40);
            }
            return script.sendSeconds("a", 50, 300);
        });
    }

    @Test
    void backpressureDoesNotBringIdlenessNearer() throws Exception {
        WatermarkStrategy<Tick> ours = TickEventTime.strategy().withIdleness(Duration.ofSeconds(4));
        WatermarkStrategy<Tick> blindToBackpressure =
                context -> ours.createWatermarkGenerator(new WallClockContext(context));

        assertThat(lostAcrossBackpressure(blindToBackpressure)).isEqualTo(99);
        assertThat(lostAcrossBackpressure(ours)).isZero();
    }

    /** After the outlier, the source fills the network with untimed ballast while the next task takes nothing for 3 s. */
    private static long lostAcrossBackpressure(WatermarkStrategy<Tick> generators) throws Exception {
        Tick ballast = new Tick(NO_TIMESTAMP, "x".repeat(10_000));
        Script script = new Script().sendSeconds("only", -50, 1).send("only", START + 2 * HOUR);
        UUID id = script.id();
        script.step(output -> {
            output.collect(ballast);
            return script.flag().get();
        });
        script.sendSeconds("only", 1, 100);

        DataStream<Tick> held = script.stream(Flink.env(1), generators.withTimestampAssigner(FLINKS))
                .rebalance()
                .filter(tick -> {
                    if (!tick.payload().isEmpty() && !Script.of(id).flag().get()) {
                        Thread.sleep(3000);
                        Script.of(id).flag().set(true);
                    }
                    return tick.payload().isEmpty();
                });
        return script.lostFrom(held);
    }

    @Test
    void punctuatedWatermarksNeedNoTicks() throws Exception {
        Script script = new Script();
        for (int second = 0; second < 600; second++) {
            script.send("only", second % 10 == 5 ? START + 2 * HOUR : START + second * 1000L);
        }
        StreamExecutionEnvironment env = Flink.env(1, "pipeline.auto-watermark-interval", "0");

        assertThat(script.lostFrom(script.awaitAWindow().stream(
                        env, TickEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED))))
                .isZero();
    }

    private record WallClockContext(WatermarkGeneratorSupplier.Context real)
            implements WatermarkGeneratorSupplier.Context {
        @Override
        public MetricGroup getMetricGroup() {
            return real.getMetricGroup();
        }

        @Override
        public RelativeClock getInputActivityClock() {
            return SystemClock.getInstance();
        }
    }
}
