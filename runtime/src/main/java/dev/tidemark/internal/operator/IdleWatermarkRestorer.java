package dev.tidemark.internal.operator;

import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;

/** Knows whether its input is idle. It is a class of its own because Flink up to 1.13 lacks the type that it names. */
final class IdleWatermarkRestorer<T> extends WatermarkRestorer<T> {
    private static final long serialVersionUID = 1L;

    private boolean isIdle;

    /** It returns the supertype, so that the JVM need not load this class to verify the caller. */
    static <T> WatermarkRestorer<T> create() {
        return new IdleWatermarkRestorer<>();
    }

    @Override
    public void processWatermarkStatus(WatermarkStatus status) throws Exception {
        isIdle = status.isIdle();
        super.processWatermarkStatus(status);
    }

    @Override
    boolean isIdle() {
        return isIdle;
    }
}
