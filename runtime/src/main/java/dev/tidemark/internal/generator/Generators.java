package dev.tidemark.internal.generator;

import dev.tidemark.Watermarks;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.jspecify.annotations.Nullable;

/** Makes the generators of a strategy that has watermarks. */
public final class Generators {
    private Generators() {}

    /** {@code activityClock} is Flink's, in nanoseconds. It is null on a release that has none. */
    public static <T> WatermarkGenerator<T> create(
            WatermarkSettings<T> settings, SubtaskState subtask, @Nullable LongSupplier activityClock) {
        LongSupplier clock = activityClock == null ? neverStopping(settings.clock) : activityClock;
        SplitGroup earlier = subtask.splits;
        SplitGroup splits = earlier == null ? new SplitGroup(settings, clock) : earlier;
        subtask.splits = splits;
        subtask.quietMillis = settings.quietMillis;
        GeneratorContext<T> context = new GeneratorContext<>(settings, subtask, splits, clock, activityClock != null);
        SplitWatermarks<T> periodic = earlier == null ? new FirstWatermarks<>(context) : new LaterWatermarks<>(context);
        return settings.emission() == Watermarks.PUNCTUATED
                ? new PunctuatedWatermarks<>(periodic, settings.markers)
                : periodic;
    }

    /** An activity clock for where nothing can hold a source up. */
    public static LongSupplier neverStopping(MachineClock clock) {
        return () -> TimeUnit.MILLISECONDS.toNanos(clock.uptimeMillis());
    }
}
