package dev.tidemark.benchmark;

import dev.tidemark.EventTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.apache.flink.api.common.eventtime.BoundedOutOfOrdernessWatermarks;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.connector.datagen.source.GeneratorFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A whole job on an embedded Flink: a source, a shuffle by key, and counts per minute. Only the strategy differs. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the field.
public class JobBenchmark {
    static final int RECORDS = 10_000_000;

    private static final int RECORDS_PER_SECOND = 100;
    private static final DateTimeFormatter FORMATTER =
            DateTimeFormatter.ofPattern(Events.LOCAL_PATTERN, Locale.ENGLISH);
    /** A day and a bit, across the start of daylight saving. */
    private static final long START = Instant.parse("2024-03-09T18:00:00Z").getEpochSecond();

    private static final String[] TEXTS = LongStream.range(0, RECORDS / RECORDS_PER_SECOND)
            .mapToObj(second ->
                    FORMATTER.format(Instant.ofEpochSecond(START + second).atZone(Inputs.NEW_YORK)))
            .toArray(String[]::new);

    public enum Time {
        TIDEMARK_TEXT,
        FORMATTER_TEXT,
        TIDEMARK_LONG,
        LAMBDA_LONG,
        TIDEMARK_WRONG_CLOCKS,
        /** It is told which times are wrong. Otherwise it would drop most records, and so have less work. */
        LAMBDA_WRONG_CLOCKS
    }

    /** It has its time in both forms, so that every variant moves the same bytes. */
    public static class View {
        public int page;
        public long millis;

        @EventTime(pattern = Events.LOCAL_PATTERN, zone = Events.ZONE, maxLag = "10s")
        public String text;
    }

    @EventTime(unit = TimeUnit.MILLISECONDS, maxLag = "10s")
    static long millis(View view) {
        return view.millis;
    }

    @Param
    public Time time;

    static StreamExecutionEnvironment environment() {
        Configuration config = new Configuration();
        for (String key :
                List.of("rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host", "taskmanager.host")) {
            config.setString(key, "localhost");
        }
        return StreamExecutionEnvironment.createLocalEnvironment(1, config);
    }

    @Benchmark
    public void job() throws Exception {
        TumblingEventTimeWindows minutes = TumblingEventTimeWindows.of(Duration.ofMinutes(1));
        GeneratorFunction<Long, View> views = hasWrongClocks() ? JobBenchmark::viewOfFleet : JobBenchmark::view;
        List<Long> perMinute = environment()
                .fromSource(
                        new DataGeneratorSource<>(views, RECORDS, TypeInformation.of(View.class)), strategy(), "views")
                .map(view -> view.page)
                .keyBy(page -> page)
                .window(minutes)
                .aggregate(new Count())
                .windowAll(minutes)
                .reduce(Long::sum)
                .executeAndCollect(RECORDS);
        check(perMinute);
    }

    private WatermarkStrategy<View> strategy() {
        WatermarkStrategy<View> flinks = WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofSeconds(10));
        return switch (time) {
            case TIDEMARK_TEXT -> JobBenchmark_ViewEventTime.strategy();
            case TIDEMARK_LONG, TIDEMARK_WRONG_CLOCKS -> JobBenchmark_MillisEventTime.strategy();
            case LAMBDA_LONG -> flinks.withTimestampAssigner((view, previous) -> view.millis);
            case LAMBDA_WRONG_CLOCKS ->
                WatermarkStrategy.<View>forGenerator(context -> new RightTimesOnly())
                        .withTimestampAssigner((view, previous) -> view.millis);
            case FORMATTER_TEXT ->
                flinks.withTimestampAssigner((view, previous) -> LocalDateTime.parse(view.text, FORMATTER)
                        .atZone(Inputs.NEW_YORK)
                        .toInstant()
                        .toEpochMilli());
        };
    }

    private static View view(long index) {
        int second = (int) (index / RECORDS_PER_SECOND);
        View view = new View();
        view.page = (int) (index % 16);
        view.millis = (START + second) * 1000;
        view.text = TEXTS[second];
        return view;
    }

    /** One record in twenty is from a device that is between a second and ten minutes fast. */
    private static View viewOfFleet(long index) {
        View view = view(index);
        view.millis += errorOf(index);
        return view;
    }

    /** It is an odd number of milliseconds, which no right time is. */
    private static long errorOf(long index) {
        long hash = index * 0x9E3779B97F4A7C15L;
        hash = ((hash ^ (hash >>> 31)) * 0xBF58476D1CE4E5B9L) >>> 24;
        long seconds = (hash / 20 % 600) >> (hash / 12_000 % 10);
        return index < RECORDS_PER_SECOND || hash % 20 != 0 ? 0 : 1001 + seconds * 1000;
    }

    private boolean hasWrongClocks() {
        return time == Time.TIDEMARK_WRONG_CLOCKS || time == Time.LAMBDA_WRONG_CLOCKS;
    }

    private void check(List<Long> perMinute) {
        if (hasWrongClocks()) {
            if (perMinute.stream().mapToLong(Long::longValue).sum() != RECORDS) {
                throw new IllegalStateException("The job lost records");
            }
            return;
        }
        long fullMinute = 60L * RECORDS_PER_SECOND;
        List<Long> expected = new ArrayList<>(Collections.nCopies((int) (RECORDS / fullMinute), fullMinute));
        expected.add(RECORDS % fullMinute);
        if (!perMinute.equals(expected)) {
            throw new IllegalStateException("The job counted wrongly");
        }
    }

    private static final class RightTimesOnly extends BoundedOutOfOrdernessWatermarks<View> {
        RightTimesOnly() {
            super(Duration.ofSeconds(10));
        }

        @Override
        public void onEvent(View view, long timestamp, WatermarkOutput output) {
            if (timestamp % 2 == 0) {
                super.onEvent(view, timestamp, output);
            }
        }
    }

    private static final class Count implements AggregateFunction<Integer, Long, Long> {
        private static final long serialVersionUID = 1L;

        @Override
        public Long createAccumulator() {
            return 0L;
        }

        @Override
        public Long add(Integer page, Long count) {
            return count + 1;
        }

        @Override
        public Long getResult(Long count) {
            return count;
        }

        @Override
        public Long merge(Long left, Long right) {
            return left + right;
        }
    }
}
