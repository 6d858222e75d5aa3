package dev.tidemark.internal.observer;

import dev.tidemark.internal.generator.WatermarkSettings;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** Keeps a split's last record, to name its sender in a stall. Only a strategy that has an origin pays for that. */
public final class LastOrigin<T> implements WatermarkGenerator<T> {
    private final WatermarkGenerator<T> generator;
    private @Nullable T last;

    public LastOrigin(WatermarkGenerator<T> generator, SplitReporter<T> split, WatermarkSettings<T> settings) {
        this.generator = generator;
        split.nameSenderWith(() -> last == null ? null : settings.originOf(last));
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        last = event;
        generator.onEvent(event, timestamp, output);
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        generator.onPeriodicEmit(output);
    }
}
