package dev.tidemark.replay;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Either;
import org.apache.flink.util.Collector;

/** What a simulated source has put out. Each step is a watermark, or a record with its timestamp. */
final class Script<T> {
    private final List<Either<Long, Tuple2<Long, T>>> steps = new ArrayList<>();
    private final List<T> late = new ArrayList<>();
    private long watermark = Long.MIN_VALUE;

    void addRecord(T record, long timestamp) {
        steps.add(Either.Right(Tuple2.of(timestamp, record)));
        if (timestamp <= watermark) {
            late.add(record);
        }
    }

    /** As in Flink, one that does not advance is dropped. */
    void addWatermark(long next) {
        if (next > watermark) {
            watermark = next;
            steps.add(Either.Left(next));
        }
    }

    long watermark() {
        return watermark;
    }

    List<Instant> watermarks() {
        return steps.stream()
                .filter(Either::isLeft)
                .map(step -> Instant.ofEpochMilli(step.left()))
                .collect(Collectors.toList());
    }

    List<T> lateRecords() {
        return new ArrayList<>(late);
    }

    @SuppressWarnings("deprecation") // Its successor, fromData, came with Flink 1.19.
    DataStream<T> toStream(StreamExecutionEnvironment env, TypeInformation<T> type) {
        TypeInformation<Tuple2<Long, T>> timed = Types.TUPLE(Types.LONG, type);
        return env.fromCollection(new ArrayList<>(steps), Types.EITHER(Types.LONG, timed))
                .name("EventTimeTester")
                .assignTimestampsAndWatermarks(new Player<>())
                .flatMap(new Player<>(), type)
                .setParallelism(1);
    }

    /** Emits each watermark in its place, and passes on the records alone. */
    private static final class Player<T>
            implements WatermarkStrategy<Either<Long, Tuple2<Long, T>>>,
                    WatermarkGenerator<Either<Long, Tuple2<Long, T>>>,
                    FlatMapFunction<Either<Long, Tuple2<Long, T>>, T> {
        private static final long serialVersionUID = 1L;

        @Override
        public TimestampAssigner<Either<Long, Tuple2<Long, T>>> createTimestampAssigner(
                TimestampAssignerSupplier.Context context) {
            return (step, previous) -> step.isLeft() ? step.left() : step.right().f0;
        }

        @Override
        public WatermarkGenerator<Either<Long, Tuple2<Long, T>>> createWatermarkGenerator(
                WatermarkGeneratorSupplier.Context context) {
            return this;
        }

        @Override
        public void onEvent(Either<Long, Tuple2<Long, T>> step, long timestamp, WatermarkOutput output) {
            if (step.isLeft()) {
                output.emitWatermark(new Watermark(timestamp));
            }
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {}

        @Override
        public void flatMap(Either<Long, Tuple2<Long, T>> step, Collector<T> out) {
            if (step.isRight()) {
                out.collect(step.right().f1);
            }
        }
    }
}
