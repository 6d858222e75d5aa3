package dev.tidemark.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tidemark.Watermarks;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LagReportOnRealDataTest {
    @ParameterizedTest
    @EnumSource(RealData.class)
    void withoutTheGuardItFindsTheKnownDisorder(RealData data) throws IOException {
        LagReport report = LagReport.of(data.strategy().withoutOutlierGuard(), data.lines());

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
    void withTheGuardItAgreesWithTheWatermarksThatAJobGets(RealData data) throws Exception {
        LagReport report = LagReport.of(data.strategy().withMaxLag(Duration.ofSeconds(10)), data.lines());

        long[] behind = behindInAJob(data, Duration.ofSeconds(10));

        assertThat(report.lateRecords())
                .isEqualTo(LongStream.of(behind)
                        .filter(distance -> distance > 10_000)
                        .count());
        assertThat(report.outOfOrderRecords())
                .isEqualTo(
                        LongStream.of(behind).filter(distance -> distance > 0).count());
        assertPercentiles(report, behind);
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

    private static long[] behindInAJob(RealData data, Duration lag) throws Exception {
        return Flink.collect(timed(data, lag).process(new DistanceFromNewest(lag.toMillis()))).stream()
                .mapToLong(Long::longValue)
                .toArray();
    }

    @ParameterizedTest
    @EnumSource(names = {"ACCESS_LOG", "EARTHQUAKES"})
    void theAdviceIsTrue(RealData data) throws Exception {
        LagReport report = LagReport.of(data.strategy(), data.lines());
        Duration all = report.suggestedLag(1);
        Duration tenth = all.dividedBy(10);

        assertThat(all).isEqualTo(data == RealData.ACCESS_LOG ? Duration.ofMinutes(1) : Duration.ofDays(7));
        assertThat(dropped(data, all)).isZero();
        assertThat(dropped(data, tenth)).isPositive().isLessThanOrEqualTo(report.lateRecords(tenth));
    }

    /** The harshest job: a watermark after every record, and windows of one second. */
    private static long dropped(RealData data, Duration lag) throws Exception {
        DataStream<Long> counts = timed(data, lag)
                .windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                .aggregate(new Count<>());
        return data.rows
                - Flink.collect(counts).stream().mapToLong(Long::longValue).sum();
    }

    /** With no ticks, a pause of this machine cannot pass for a quiet second. */
    private static DataStream<String> timed(RealData data, Duration lag) throws IOException {
        return Flink.env(1, "pipeline.auto-watermark-interval", "0")
                .fromData(data.lines())
                .assignTimestampsAndWatermarks(data.strategy().withMaxLag(lag).withWatermarks(Watermarks.PUNCTUATED));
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
