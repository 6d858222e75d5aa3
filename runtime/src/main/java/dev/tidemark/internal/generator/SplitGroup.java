package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.silence.QuietAdvance;
import dev.tidemark.internal.silence.SubtaskSilence;
import dev.tidemark.internal.watermark.OutlierGuard;
import org.jspecify.annotations.Nullable;

/**
 * One strategy's splits in a subtask. Flink does not tell when a split ends, but stops ticking it, and its guard may
 * still be waiting then. So while there is no split, the first generator goes on ticking the last one's guard.
 */
public final class SplitGroup {
    private static final long NO_SPLIT = Long.MAX_VALUE;

    final @Nullable SubtaskSilence silence;

    private boolean hasGenerator;
    private @Nullable SplitWatermarks<?> lastRead;

    // Of the splits that have been ticked in this round. Idle ones hold nothing back.
    private boolean hasSplits;
    private long lowestUnguarded = NO_SPLIT;
    private long lowestEmitted = NO_SPLIT;

    // Where Flink's own generators would have moved the subtask's time, and where these have.
    private long unguarded = NONE;
    private long emitted = NONE;

    /** The silence is null without {@code advanceWhenQuiet}. */
    public SplitGroup(@Nullable SubtaskSilence silence) {
        this.silence = silence;
    }

    /** Returns whether this generator is the first. */
    boolean join() {
        boolean isFirst = !hasGenerator;
        hasGenerator = true;
        return isFirst;
    }

    void onRecord(SplitWatermarks<?> split, OutlierGuard guard) {
        if (lastRead != null) {
            lastRead.closeShortCut();
        }
        lastRead = split;
        if (silence != null) {
            silence.onRecord(guard);
        }
    }

    /** {@code time} is what the split's watermark stands for. */
    void onSplitTicked(OutlierGuard guard, @Nullable QuietAdvance quiet, long time, boolean isIdle) {
        hasSplits = true;
        if (silence != null && quiet != null) {
            silence.onSplitTicked(quiet, time, isIdle);
        }
        if (!isIdle) {
            lowestUnguarded = Math.min(lowestUnguarded, guard.highest());
            lowestEmitted = Math.min(lowestEmitted, time);
        }
    }

    /** Returns a time that has come to count since the last split ended, or that silence has led to, or else {@code NONE}. */
    long advanceEndedSplits(long readable) {
        long counted = NONE;
        if (!hasSplits && lastRead != null) {
            // Flink never hears of the times after a split's last tick, and the next split may be behind them.
            long owed = Math.min(lastRead.decideAfterEnd(readable, unguarded > emitted), unguarded);
            counted = owed > emitted ? owed : NONE;
            emitted = Math.max(emitted, owed);
        }
        return silence == null ? counted : Math.max(counted, silence.advanceEndedSplits(hasSplits));
    }

    /** How far silence has moved time since the last split ended. */
    long quietAdvance() {
        return silence == null ? 0 : silence.advanceOfEndedSplits();
    }

    /** Whether the source confirms silences, and marks empty splits idle by itself. */
    boolean isMonitored() {
        return silence != null && silence.isMonitored();
    }

    void endRound() {
        if (lowestEmitted != NO_SPLIT) {
            unguarded = Math.max(unguarded, lowestUnguarded);
            emitted = Math.max(emitted, lowestEmitted);
        }
        hasSplits = false;
        lowestUnguarded = NO_SPLIT;
        lowestEmitted = NO_SPLIT;
        if (silence != null) {
            silence.endRound();
        }
    }
}
