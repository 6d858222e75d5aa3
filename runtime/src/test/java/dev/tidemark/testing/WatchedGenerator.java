package dev.tidemark.testing;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** Stands between Flink and one generator, and notes what the generator says. */
final class WatchedGenerator implements WatermarkGenerator<Long>, WatermarkOutput {
    final List<Long> emitted = new ArrayList<>();
    long watermark = Times.NONE;
    boolean isIdle;

    /** Each of these makes Flink go through all splits. */
    long callsBetweenTicks;

    private final WatermarkGenerator<Long> generator;
    private WatermarkOutput flinks;
    private boolean isTick;

    WatchedGenerator(WatermarkGenerator<Long> generator) {
        this.generator = generator;
    }

    @Override
    public void onEvent(Long event, long timestamp, WatermarkOutput output) {
        flinks = output;
        isTick = false;
        generator.onEvent(event, timestamp, this);
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        flinks = output;
        isTick = true;
        generator.onPeriodicEmit(this);
    }

    @Override
    public void emitWatermark(Watermark next) {
        if (next.getTimestamp() != Times.NONE) {
            emitted.add(next.getTimestamp());
        }
        watermark = Math.max(watermark, next.getTimestamp());
        note(false).emitWatermark(next);
    }

    @Override
    public void markIdle() {
        note(true).markIdle();
    }

    @Override
    public void markActive() {
        note(false).markActive();
    }

    private WatermarkOutput note(boolean idle) {
        isIdle = idle;
        callsBetweenTicks += isTick ? 0 : 1;
        return flinks;
    }
}
