package dev.tidemark.internal.flink;

import dev.tidemark.internal.watermark.Millis;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** Tells Flink one generator's watermark, and whether it is idle. */
final class Emitter {
    private long emitted = Millis.NONE;
    private boolean isIdle;

    void emit(long watermark, WatermarkOutput output) {
        emitted = Math.max(emitted, watermark);
        isIdle = false;
        output.emitWatermark(new Watermark(emitted));
    }

    boolean wouldAdvance(long watermark) {
        return watermark > emitted;
    }

    /** A watermark wakes Flink only if it advances, and the guard or the markers may be holding it. Where Flink has no other way, it advances by 1 ms. */
    void wake(WatermarkOutput output) {
        if (isIdle) {
            isIdle = false;
            if (!Releases.markActive(output)) {
                emit(Millis.plus(emitted, 1), output);
            }
        }
    }

    void markIdle(WatermarkOutput output) {
        if (!isIdle) {
            isIdle = true;
            output.markIdle();
        }
    }
}
