package dev.tidemark.internal.generator;

import dev.tidemark.internal.compat.Releases;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** Tells Flink one generator's watermark, and whether it is idle. */
final class Emitter {
    private final GuardRule rule;

    private long time = Millis.NONE;
    private long watermark = Millis.NONE;
    private boolean isIdle;

    Emitter(GuardRule rule) {
        this.rule = rule;
    }

    /** Emits the watermark for a time, or the last one again if that is higher. */
    void emit(long newTime, WatermarkOutput output) {
        if (newTime != Millis.NONE) {
            time = Math.max(time, newTime);
            emitWatermark(rule.watermark(time), output);
        }
    }

    void emitIfAdvanced(long newTime, WatermarkOutput output) {
        if (newTime > time) {
            emit(newTime, output);
        }
    }

    private void emitWatermark(long atLeast, WatermarkOutput output) {
        watermark = Math.max(watermark, atLeast);
        isIdle = false;
        output.emitWatermark(new Watermark(watermark));
    }

    /** A watermark wakes Flink only if it advances, and the guard or the markers may be holding it. */
    void wake(WatermarkOutput output) {
        if (isIdle) {
            isIdle = false;
            if (!Releases.markActive(output)) {
                emitWatermark(Millis.plus(watermark, 1), output);
            }
        }
    }

    void markIdle(WatermarkOutput output) {
        if (!isIdle) {
            isIdle = true;
            output.markIdle();
        }
    }

    /** The time that the last watermark stood for. */
    long time() {
        return time;
    }

    boolean isIdle() {
        return isIdle;
    }
}
