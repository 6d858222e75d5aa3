package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the generators of one subtask know of each other. It serves the metrics and {@code advanceWhenQuiet}; the guard
 * needs none of it.
 */
final class SplitGroup {
    final SubtaskState subtask;
    final GuardRule rule;
    final Reporter reporter;

    /** The first generator's. In {@code fromSource}, only that one also stops while alignment pauses the whole source. */
    final LongSupplier firstActivityClock;

    final StallWatch stalls;

    /** The splits that have been ticked since the first generator was. */
    Round round = new Round();

    Round lastRound = round;

    // Each grows with every tick in which a split had records: any, or such that are not live.
    long records;
    long backlogs;

    private final WatermarkSettings<?> settings;

    /** The silence of all splits together. */
    private final @Nullable QuietAdvance quiet;

    private long time = NONE;
    private @Nullable SplitWatermarks<?> lastRead;
    private long newestReadBefore = NONE;

    SplitGroup(WatermarkSettings<?> settings, SubtaskState subtask, @Nullable LongSupplier firstActivityClock) {
        this.settings = settings;
        this.subtask = subtask;
        this.rule = settings.guardRule();
        this.reporter = settings.reporter(subtask);
        this.firstActivityClock = settings.activityOrUptime(firstActivityClock);
        this.stalls = new StallWatch(settings, this);
        this.quiet = settings.quietMillis == 0 ? null : new QuietAdvance(settings, this, firstActivityClock);
    }

    long quietMillis() {
        return settings.quietMillis;
    }

    /** The subtask's watermark stands for this time at least. */
    long time() {
        return time;
    }

    /** For when a split turns out to have been missing from the rounds so far. */
    void forgetTime() {
        time = NONE;
    }

    void onRecord(SplitWatermarks<?> ofSplit) {
        if (quiet != null) {
            records++;
            quiet.onRecord();
            if (lastRead != null && !lastRead.equals(ofSplit)) {
                newestReadBefore = Math.max(newestReadBefore, lastRead.guard().likelyNewest());
            }
            lastRead = ofSplit;
        }
    }

    /** Returns where silence has moved time since the last split ended, as files do, or else {@code NONE}. */
    long advanceEndedSplits() {
        if (quiet == null || !quiet.onTick(Long.MAX_VALUE) || lastRead == null || round.hasSplits) {
            return NONE;
        }
        // It may have ended before its first tick.
        lastRead.guard().onTick(false);
        long newest = Math.max(newestReadBefore, lastRead.guard().current());
        long moved = quiet.move(newest);
        time = Math.max(time, moved > newest ? moved : NONE);
        return moved > newest ? moved : NONE;
    }

    void endRound(boolean isFirstIdle) {
        lastRound = round;
        round = new Round();
        time = Math.max(time, lastRound.combined());
        reporter.onTick(lastRound.longestHeld, lastRound.longestAdvance);
        stalls.endRound(lastRound, isFirstIdle);
        if (subtask.silenceMonitor != null) {
            // Live data that has fallen silent trails the clock by the setting. As much again allows for its
            // confirmation.
            long allowed =
                    Millis.plus(lastRound.timeToFollow(), Millis.plus(settings.quietMillis, settings.quietMillis));
            subtask.silenceMonitor.onTick(!rule.isLive(allowed, settings.clock.wallMillis()));
        }
    }
}
