package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.replay.LagReport;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("once")
class LagReportOnRealDataIT {
    @ParameterizedTest
    @EnumSource(RealData.class)
    void itFindsTheKnownDisorder(RealData data) throws IOException {
        LagReport report = LagReport.of(data.strategy(), data.lines());

        assertThat(report.outOfOrderRecords()).isEqualTo(data.outOfOrder);
        assertThat(report.maxBehind()).hasMillis(data.furthestBehind);
        long[] times = data.times();
        long[] newest = times.clone();
        Arrays.parallelPrefix(newest, Math::max);
        assertMatches(
                report,
                IntStream.range(0, times.length)
                        .mapToLong(i -> newest[i] - times[i])
                        .toArray());
    }

    @ParameterizedTest
    @EnumSource(RealData.class)
    void underAWideGuardItAgreesWithTheWatermarksThatAJobGets(RealData data) throws Exception {
        Duration lag = Duration.ofSeconds(10);
        EventTimeStrategy<String> strategy = data.strategy().withMaxLag(lag).withMaxAhead(Duration.ofDays(30));
        LagReport report = LagReport.of(strategy.withWatermarks(Watermarks.PUNCTUATED), data.lines());

        assertMatches(
                report,
                Flink.collect(timed(data, strategy).process(new DistanceFromNewest(lag.toMillis()))).stream()
                        .mapToLong(Long::longValue)
                        .toArray());
    }

    private static void assertMatches(LagReport report, long[] behind) {
        assertThat(report.records()).isEqualTo(behind.length);
        assertThat(report.invalidRecords()).isZero();
        for (long lag : new long[] {0, 3, 10, 7000, 58_000, 59_000, 1_800_000, 86_400_000}) {
            assertThat(report.lateRecords(Duration.ofMillis(lag)))
                    .isEqualTo(LongStream.of(behind)
                            .filter(distance -> distance > lag)
                            .count());
        }
        assertPercentiles(report, behind);
    }

    private static void assertPercentiles(LagReport report, long[] behind) {
        long[] sorted = LongStream.of(behind).sorted().toArray();
        for (int perMille : new int[] {500, 990, 999, 1000}) {
            long exact = sorted[(sorted.length * perMille + 999) / 1000 - 1];
            assertThat(report.behindAt(perMille / 10.0).toMillis()).isCloseTo(exact, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ACCESS_LOG", "EARTHQUAKES"})
    void theAdviceIsTrue(RealData data) throws Exception {
        LagReport report = LagReport.of(data.strategy(), data.lines());
        Duration all = report.suggestedLag(1);
        Duration tenth = all.dividedBy(10);

        assertThat(all).isEqualTo(data == RealData.ACCESS_LOG ? Duration.ofMinutes(1) : Duration.ofDays(7));
        assertThat(dropped(data, all)).isZero();
        assertThat(dropped(data, tenth))
                .isPositive()
                .isLessThanOrEqualTo(LagReport.of(data.strategy().withoutOutlierGuard(), data.lines())
                        .lateRecords(tenth));
    }

    /** The harshest job: no guard, a watermark after every record, and windows of one second. */
    private static long dropped(RealData data, Duration lag) throws Exception {
        DataStream<Long> counts = timed(data, data.strategy().withMaxLag(lag).withoutOutlierGuard())
                .windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                .aggregate(new Count<>());
        return data.rows
                - Flink.collect(counts).stream().mapToLong(Long::longValue).sum();
    }

    private static DataStream<String> timed(RealData data, EventTimeStrategy<String> strategy) throws IOException {
        return Flink.env(1, "pipeline.auto-watermark-interval", "0")
                .fromData(data.lines())
                .assignTimestampsAndWatermarks(strategy.withWatermarks(Watermarks.PUNCTUATED));
    }

    private static final class DistanceFromNewest extends ProcessFunction<String, Long> {
        private static final long serialVersionUID = 1L;

        private final long lag;

        DistanceFromNewest(long lag) {
            this.lag = lag;
        }

        @Override
        public void processElement(String line, Context context, Collector<Long> out) {
            long newest = context.timerService().currentWatermark() + lag + 1;
            out.collect(Math.max(newest, context.timestamp()) - context.timestamp());
        }
    }
}
