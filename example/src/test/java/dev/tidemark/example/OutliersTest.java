package dev.tidemark.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.Watermarks;
import dev.tidemark.example.accesslog.Request;
import dev.tidemark.example.accesslog.RequestEventTime;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.example.testing.Script;
import dev.tidemark.example.testing.Tick;
import dev.tidemark.example.testing.TickEventTime;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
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

/** One bad record in 600 on a running Flink, beside Flink's own strategy. */
class OutliersTest {
    private static final long TWO_HOURS_AHEAD = Tick.START + Duration.ofHours(2).toMillis();
    private static final WatermarkStrategy<Tick> FLINKS = WatermarkStrategy.<Tick>forBoundedOutOfOrderness(
                    Duration.ofSeconds(1))
            .withTimestampAssigner((tick, previous) -> tick.time());

    private static Script withOutlier(long time) {
        return new Script()
                .sendSeconds("only", 0, 144)
                .send("only", time)
                .awaitWatermarks()
                .sendSeconds("only", 144, 599)
                .awaitAWindow();
    }

    static LongStream outliers() {
        return LongStream.of(Instant.parse("2099-01-01T00:00:00Z").toEpochMilli(), TWO_HOURS_AHEAD);
    }

    @ParameterizedTest
    @MethodSource("outliers")
    void costsFlinksStrategyAllLaterRecordsAndOursNone(long outlier) throws Exception {
        assertThat(withOutlier(outlier).lostUnder(FLINKS)).isEqualTo(455);
        assertThat(withOutlier(outlier).lostUnder(TickEventTime.strategy())).isZero();
    }

    @Test
    void backpressureAfterTheOutlierIsNotMistakenForQuiet() throws Exception {
        WatermarkStrategy<Tick> ours = TickEventTime.strategy();
        WatermarkStrategy<Tick> blindToBackpressure =
                context -> ours.createWatermarkGenerator(new WallClockContext(context));

        assertThat(lostAcrossBackpressure(FLINKS)).isEqualTo(455);
        assertThat(lostAcrossBackpressure(blindToBackpressure.withTimestampAssigner(ours)))
                .isEqualTo(455);
        assertThat(lostAcrossBackpressure(ours)).isZero();
    }

    /** After the outlier, the source fills the network with ballast while the next task takes nothing for 2 s. */
    private static long lostAcrossBackpressure(WatermarkStrategy<Tick> strategy) throws Exception {
        Tick ballast = new Tick(Tick.START, "x".repeat(10_000));
        Script script = new Script().sendSeconds("only", 0, 144).send("only", TWO_HOURS_AHEAD);
        UUID id = script.id();
        script.step(output -> {
            output.collect(ballast);
            return script.flag().get();
        });
        script.awaitWatermarks().sendSeconds("only", 144, 599);

        DataStream<Tick> held = script.stream(Flink.env(1), strategy)
                .rebalance()
                .filter(tick -> {
                    if (!tick.payload().isEmpty() && !Script.of(id).flag().get()) {
                        Thread.sleep(2000);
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
            script.send("only", second % 10 == 5 ? TWO_HOURS_AHEAD : Tick.START + second * 1000L);
        }
        StreamExecutionEnvironment env = Flink.env(1, "pipeline.auto-watermark-interval", "0");

        assertThat(script.lostFrom(script.awaitAWindow().stream(
                        env, TickEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED))))
                .isZero();
    }

    @Test
    void aRealLogWithEveryTenthRecordEightHoursAheadLosesNoOther() throws Exception {
        List<Long> times = new ArrayList<>();
        for (String line : Files.readAllLines(Flink.data("access.log"))) {
            long time = RequestEventTime.timestampOf(Request.parse(line).orElseThrow());
            times.add(time + (times.size() % 10 == 9 ? Duration.ofHours(8).toMillis() : 0));
        }
        Duration lag = Duration.ofMinutes(1);

        assertThat(lostFrom(
                        times,
                        WatermarkStrategy.<Tick>forBoundedOutOfOrderness(lag).withTimestampAssigner(FLINKS)))
                .isGreaterThan(8000);
        assertThat(lostFrom(times, TickEventTime.strategy().withMaxLag(lag))).isZero();
    }

    private static long lostFrom(List<Long> times, WatermarkStrategy<Tick> strategy) throws Exception {
        Script script = new Script();
        for (int i = 0; i < times.size(); i++) {
            script.send("only", times.get(i));
            if (i % 101 == 0) {
                script.awaitWatermarks();
            }
        }
        return script.awaitAWindow().lostUnder(strategy);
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
