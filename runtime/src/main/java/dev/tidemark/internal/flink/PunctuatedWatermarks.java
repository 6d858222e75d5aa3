package dev.tidemark.internal.flink;

import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** Emits a watermark as soon as a record advances time. With a predicate, only markers do. */
final class PunctuatedWatermarks<T> extends PeriodicWatermarks<T> {
    /** Twice Flink's default interval. A job with punctuated watermarks may have turned ticks off. */
    private static final long OVERDUE_MILLIS = 400;

    private final @Nullable Predicate<? super T> isMarker;

    PunctuatedWatermarks(Settings<T> settings, Subtask subtask, @Nullable LongSupplier activityClock) {
        super(settings, subtask, activityClock);
        this.isMarker = settings.markers;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (isMarker != null && !isMarker.test(event)) {
            inspect(event, timestamp, false, output);
            return;
        }
        super.onEvent(event, timestamp, output);
        tickIfOverdue(OVERDUE_MILLIS);
        emitIfAdvanced(output);
    }
}
