package dev.tidemark.internal.generator;

import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** A generator that is not its subtask's first, and so is surely a split's. */
final class LaterWatermarks<T> extends SplitWatermarks<T> {
    private @Nullable Runnable atFirstTick;

    LaterWatermarks(GeneratorContext<T> context) {
        super(context);
        atFirstTick = splits.guess.onGeneratorMade();
        splits.shortSplits.onSplitOpened();
    }

    /** It wakes at the next tick, as in Flink. Waking it here would make Flink go through all splits each time. */
    @Override
    void onActivity(WatermarkOutput output) {}

    @Override
    void onGuardedRecord(long time, long stamp, boolean isUndecided) {
        splits.shortSplits.onRecord(time, stamp, isUndecided);
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        if (atFirstTick != null) {
            atFirstTick.run();
            atFirstTick = null;
        }
        tickSplit(output);
    }
}
