package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.OpenSplits;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/**
 * A subtask's first generator, whose tick ends each round. If it gets records, as under {@code
 * assignTimestampsAndWatermarks}, it is a split's. If not, it lends its output to {@link SubtaskWatermarks}.
 */
final class FirstWatermarks<T> extends SplitWatermarks<T> {
    private final GeneratorContext<T> context;
    private final SubtaskWatermarks subtaskWatermarks;

    private boolean hasHadRecords;

    FirstWatermarks(GeneratorContext<T> context) {
        super(context);
        this.context = context;
        this.subtaskWatermarks = new SubtaskWatermarks(context, emitter);
    }

    @Override
    void onActivity(WatermarkOutput output) {
        hasHadRecords = true;
        emitter.wake(output);
    }

    /** It lasts as long as its subtask, so it gives its own answers. */
    @Override
    void onGuardedRecord(long time, long stamp, boolean isUndecided) {}

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        splits.guess.onTickOfFirst();
        if (context.subtask.silenceMonitor != null) {
            context.subtask.silenceMonitor.onTick();
        }
        OpenSplits open;
        long heldFor = 0;
        if (hasHadRecords || !splits.guess.firstIsMain()) {
            tickSplit(output);
            splits.round().add(guard, emitter.time(), emitter.isIdle());
            open = splits.endRound();
        } else {
            open = splits.endRound();
            subtaskWatermarks.onTick(open, output);
            heldFor = splits.shortSplits.heldFor();
        }
        context.reporter.onTick(Math.max(heldFor, open.longestHeld()));
    }
}
