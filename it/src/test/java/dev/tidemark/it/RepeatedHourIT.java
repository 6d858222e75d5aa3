package dev.tidemark.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.Watermarks;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** New York's clocks pass 01:00 to 02:00 twice on 2024-11-03. */
@Isolated("It captures the log")
class RepeatedHourIT {
    private static final Instant START = Instant.parse("2024-11-03T04:50:00Z");
    private static final int MINUTES = 140;

    public record Line(
            @EventTime(pattern = "yyyy-MM-dd HH:mm:ss", zone = "America/New_York")
            String time,

            long meant,
            long stamped) {}

    /** Six lines a minute, which a source stamped up to a minute after they were written. */
    private static List<Line> lines() {
        DateTimeFormatter local =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.of("America/New_York"));
        Random random = new Random(1);
        return IntStream.range(0, MINUTES * 6)
                .mapToObj(i -> START.plusSeconds(i * 10L))
                .map(time ->
                        new Line(local.format(time), time.toEpochMilli(), time.toEpochMilli() + random.nextInt(60_001)))
                .toList();
    }

    @Test
    void withRecordTimestampsBothPassesGetTheirOwnWindows() throws Exception {
        DataStream<Line> timed = Flink.env(1)
                .fromData(lines())
                .assignTimestampsAndWatermarks(WatermarkStrategy.<Line>noWatermarks()
                        .withTimestampAssigner((line, previous) -> line.stamped()))
                .assignTimestampsAndWatermarks(
                        RepeatedHourIT_LineEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED));

        DataStream<Long> rightPerMinute = timed.process(new KeepIfRight())
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                .aggregate(new Count<>());

        assertThat(Flink.collect(rightPerMinute)).isEqualTo(Collections.nCopies(MINUTES, 6L));
    }

    @Test
    void withoutThemTheEarlierReadingIsTakenAndTheCauseLoggedOnce() {
        PrintStream realErr = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        TimestampAssigner<Line> assigner =
                RepeatedHourIT_LineEventTime.strategy().createTimestampAssigner(UnregisteredMetricsGroup::new);
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            assertThat(lines().stream()
                            .map(line ->
                                    line.meant() - assigner.extractTimestamp(line, TimestampAssigner.NO_TIMESTAMP)))
                    .containsOnly(0L, 3_600_000L);
        } finally {
            System.setErr(realErr);
        }

        assertThat(log.toString(UTF_8))
                .containsOnlyOnce("Line.time: 1 record was in the hour that repeats")
                .hasLineCount(1);
    }

    private static final class KeepIfRight extends ProcessFunction<Line, Line> {
        private static final long serialVersionUID = 1L;

        @Override
        public void processElement(Line line, Context context, Collector<Line> out) {
            if (context.timestamp() == line.meant()) {
                out.collect(line);
            }
        }
    }
}
