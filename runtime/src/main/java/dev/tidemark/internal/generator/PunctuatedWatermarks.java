package dev.tidemark.internal.generator;

import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** Emits a watermark as soon as a record advances time. With a predicate, only markers do. */
final class PunctuatedWatermarks<T> implements WatermarkGenerator<T> {
    private final SplitWatermarks<T> periodic;
    private final @Nullable Predicate<? super T> isMarker;

    PunctuatedWatermarks(SplitWatermarks<T> periodic, @Nullable Predicate<? super T> isMarker) {
        this.periodic = periodic;
        this.isMarker = isMarker;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (isMarker == null || isMarker.test(event)) {
            periodic.onEvent(event, timestamp, output);
        } else {
            periodic.inspect(event, timestamp, false, output);
        }
        periodic.emitNow(output);
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        periodic.onPeriodicEmit(output);
    }
}
