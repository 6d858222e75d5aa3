package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.OpenSplits;
import dev.tidemark.internal.watermark.ShortSplits;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/**
 * Speaks for a whole subtask through its main generator's output, the only one that outlives a split or can wake an
 * idle subtask. It is active while any split has records, and emits the time of splits that have ended.
 */
final class SubtaskWatermarks {
    private final SplitGroup splits;
    private final Emitter emitter;
    private final TickTimer timer;
    private final QuietAdvance quiet;

    SubtaskWatermarks(GeneratorContext<?> context, Emitter emitter) {
        this.splits = context.splits;
        this.emitter = emitter;
        this.timer = new TickTimer(context);
        this.quiet = new QuietAdvance(context);
    }

    void onTick(OpenSplits open, WatermarkOutput output) {
        ShortSplits shortSplits = splits.shortSplits;
        timer.onSubtaskTick();
        quiet.onSubtaskTick(timer);
        boolean isIdle = timer.checkIfIdle(timer.subtaskHadRecords() || quiet.keepsActive(shortSplits.highestLeft()));
        long ofEndedSplits = shortSplits.onTick(timer.uptime(), timer.input(quiet.isAdvancing()), open);

        if (!isIdle) {
            emitter.wake(output);
        }
        emitter.emitIfAdvanced(Math.max(ofEndedSplits, quiet.move(shortSplits.newestLeft())), output);
        if (isIdle) {
            emitter.markIdle(output);
        }
        splits.onSubtaskTime(emitter.time());
    }

    /** How far silence has moved time since the last split ended. */
    long quietAdvance() {
        return quiet.advanceFrom(splits.shortSplits.newestLeft());
    }
}
