package release;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.Counter;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Jobs and a unit test as people write them for Flink. It is not serializable, though it has an anonymous assigner. */
final class OriginalJobs {
    private static final Duration LAG = Duration.ofSeconds(1);

    private static final WatermarkStrategy<Long> SHARED =
            WatermarkStrategy.<Long>forBoundedOutOfOrderness(LAG).withTimestampAssigner((time, previous) -> time);

    Map<String, BiFunction<Job, Script, DataStream<Long>>> all(boolean hasAlignment) {
        WatermarkStrategy<Long> anonymous = WatermarkStrategy.<Long>forBoundedOutOfOrderness(LAG)
                .withTimestampAssigner(new SerializableTimestampAssigner<Long>() {
                    private static final long serialVersionUID = 1L;

                    @Override
                    public long extractTimestamp(Long time, long previous) {
                        return time;
                    }
                });
        Map<String, BiFunction<Job, Script, DataStream<Long>>> jobs = new LinkedHashMap<>();
        jobs.put("shared", (job, input) -> job.read(input, SHARED));
        jobs.put("shared again", (job, input) -> job.untimed(input).assignTimestampsAndWatermarks(SHARED));
        jobs.put("anonymous", (job, input) -> job.untimed(input).assignTimestampsAndWatermarks(anonymous));
        jobs.put(
                "named",
                (job, input) -> job.read(
                        input, WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner(new Named())));
        jobs.put(
                "supplier",
                (job, input) -> job.untimed(input)
                        .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forBoundedOutOfOrderness(LAG)
                                .withTimestampAssigner(OriginalJobs::counting)));
        jobs.put(
                "idleness",
                (job, input) -> job.untimed(input)
                        .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forBoundedOutOfOrderness(LAG)
                                .withIdleness(Duration.ofMinutes(1))
                                .withTimestampAssigner((time, previous) -> time)));
        jobs.put(
                "no assigner",
                (job, input) -> job.read(
                                input, WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner(new Named()))
                        .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(LAG)));
        jobs.put("Scala", (job, input) -> OriginalScala.timed(job.untimed(input)));
        jobs.put("Kotlin", (job, input) -> release.originalkotlin.OriginalKotlin.timed(job.untimed(input)));
        if (hasAlignment) {
            Duration drift = Duration.ofDays(1);
            jobs.put(
                    "aligned", (job, input) -> job.read(input, SHARED.withWatermarkAlignment(input.toString(), drift)));
            jobs.put(
                    "aligned and anonymous",
                    (job, input) -> job.untimed(input)
                            .assignTimestampsAndWatermarks(anonymous.withWatermarkAlignment("unused", drift)));
        }
        return jobs;
    }

    /** Times of 0 and beyond all dates, and a source without timestamps, fail nothing. */
    void addOddities(Job job) {
        job.read(job.script().send(0).sendMillis(0).sendMillis(Long.MAX_VALUE), SHARED)
                .map(time -> time);
        job.read(job.script().send(0), WatermarkStrategy.forMonotonousTimestamps())
                .map(time -> time);
    }

    List<Long> unitTest() {
        List<Long> watermarks = new ArrayList<>();
        WatermarkOutput output = new WatermarkOutput() {
            @Override
            public void emitWatermark(Watermark watermark) {
                watermarks.add(watermark.getTimestamp());
            }

            @Override
            public void markIdle() {}

            @Override
            public void markActive() {}
        };
        TimestampAssigner<Long> assigner = SHARED.createTimestampAssigner(null);
        WatermarkGenerator<Long> generator = SHARED.createWatermarkGenerator(null);
        for (long time : new long[] {5000, 6000, 5500, 7000, 1000}) {
            generator.onEvent(time, assigner.extractTimestamp(time, TimestampAssigner.NO_TIMESTAMP), output);
            generator.onPeriodicEmit(output);
        }
        return watermarks;
    }

    private static TimestampAssigner<Long> counting(TimestampAssignerSupplier.Context context) {
        Counter assigned = context.getMetricGroup().counter("assigned");
        return (time, previous) -> {
            assigned.inc();
            return time;
        };
    }

    private static final class Named implements SerializableTimestampAssigner<Long> {
        private static final long serialVersionUID = 1L;

        @Override
        public long extractTimestamp(Long time, long previous) {
            return time;
        }
    }
}
