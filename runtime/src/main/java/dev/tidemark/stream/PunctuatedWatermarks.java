package dev.tidemark.stream;

import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** Emits a watermark as soon as a record advances time. With a predicate, only markers do. */
final class PunctuatedWatermarks<T> extends SplitWatermarks<T> {
    private final @Nullable Predicate<? super T> isMarker;

    PunctuatedWatermarks(
            long maxLag,
            @Nullable OutlierGuard guard,
            WatermarkObserver observer,
            @Nullable Predicate<? super T> isMarker) {
        super(maxLag, guard, observer);
        this.isMarker = isMarker;
    }

    @Override
    public long ceiling() {
        return isMarker == null ? super.ceiling() : NONE;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (isMarker != null && !isMarker.test(event)) {
            measure(timestamp);
            return;
        }
        long before = newest();
        count(timestamp);
        if (newest() > before) {
            emit(output);
        }
    }
}
