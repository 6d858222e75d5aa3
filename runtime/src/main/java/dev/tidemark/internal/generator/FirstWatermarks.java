package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.Millis;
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
        boolean isSplit = hasHadRecords || !splits.guess.firstIsMain();
        if (isSplit) {
            tickSplit(output);
        }
        OpenSplits open = splits.endRound();
        long heldFor = open.longestHeld();
        long advance = splits.lastQuietRound().longestAdvance();
        if (!isSplit) {
            subtaskWatermarks.onTick(open, output);
            heldFor = Math.max(heldFor, splits.shortSplits.heldFor());
            advance = Math.max(advance, subtaskWatermarks.quietAdvance());
        }
        context.reporter.onTick(heldFor, advance);
        if (context.subtask.silenceMonitor != null) {
            context.subtask.silenceMonitor.onTick(trailsClock());
        }
    }

    /** Live data that has fallen silent trails the clock by the setting. As much again allows for its confirmation. */
    private boolean trailsClock() {
        long quiet = context.settings.quietMillis;
        long time = Millis.plus(splits.lastQuietRound().timeToFollow(), Millis.plus(quiet, quiet));
        return !context.rule.isLive(time, context.settings.clock.wallMillis());
    }
}
