package dev.tidemark.replay;

import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** The report asks generators for their state, so what they emit is not needed. */
enum NoOutput implements WatermarkOutput {
    INSTANCE;

    @Override
    public void emitWatermark(Watermark watermark) {}

    @Override
    public void markIdle() {}

    @Override
    public void markActive() {}
}
