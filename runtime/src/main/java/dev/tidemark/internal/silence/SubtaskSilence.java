package dev.tidemark.internal.silence;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.GuardView;
import dev.tidemark.internal.watermark.MachineClock;
import dev.tidemark.internal.watermark.Millis;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code advanceWhenQuiet} must know across a subtask's splits. Activity clocks are in nanoseconds. */
public final class SubtaskSilence {
    private static final long NO_SPLIT = Long.MAX_VALUE;

    final long quietMillis;
    final MachineClock clock;
    final boolean seesBackpressure;

    /** The first generator's. In {@code fromSource}, only that one also stops while alignment pauses the whole source. */
    final LongSupplier firstActivityClock;

    private final GuardRule rule;
    private final Supplier<@Nullable SilenceMonitor> monitor;

    /** The silence of all splits together. */
    private final QuietAdvance ofAll;

    // Each grows with every tick in which a split had records: any, or such that are not live.
    private long records;
    private long backlogs;

    private @Nullable GuardView lastRead;
    private long newestReadBefore = NONE;

    // Of the splits that have been ticked in this round.
    private long lowestNotQuiet = NO_SPLIT;
    private long highest = NONE;

    private long timeToFollow = NONE;

    public SubtaskSilence(
            long quietMillis,
            GuardRule rule,
            MachineClock clock,
            LongSupplier firstActivityClock,
            boolean seesBackpressure,
            Supplier<@Nullable SilenceMonitor> monitor) {
        this.quietMillis = quietMillis;
        this.rule = rule;
        this.clock = clock;
        this.firstActivityClock = firstActivityClock;
        this.seesBackpressure = seesBackpressure;
        this.monitor = monitor;
        this.ofAll = forSplit(firstActivityClock);
    }

    public QuietAdvance forSplit(LongSupplier activityClock) {
        return new QuietAdvance(this, activityClock);
    }

    /** A split has had a record with a time. */
    public void onRecord(GuardView split) {
        records++;
        ofAll.onRecord();
        if (lastRead != null && !lastRead.equals(split)) {
            newestReadBefore = Math.max(newestReadBefore, lastRead.likelyNewest());
        }
        lastRead = split;
    }

    /** {@code time} is what the split's watermark stands for. */
    public void onSplitTicked(QuietAdvance split, long time, boolean isIdle) {
        highest = Math.max(highest, time);
        if (!isIdle && !split.isConfirmed() && time != NONE) {
            lowestNotQuiet = Math.min(lowestNotQuiet, time);
        }
    }

    /** Returns where silence has moved time since the last split ended, as files do, or else {@code NONE}. */
    public long advanceEndedSplits(boolean hasSplits) {
        if (!ofAll.onTick(Long.MAX_VALUE) || lastRead == null || hasSplits) {
            return NONE;
        }
        long newest = Math.max(newestReadBefore, lastRead.current());
        long moved = ofAll.move(newest);
        return moved > newest ? moved : NONE;
    }

    public long advanceOfEndedSplits() {
        return ofAll.advance();
    }

    public boolean isMonitored() {
        return monitor() != null;
    }

    public void endRound() {
        timeToFollow = lowestNotQuiet == NO_SPLIT ? highest : lowestNotQuiet;
        lowestNotQuiet = NO_SPLIT;
        highest = NONE;
        SilenceMonitor source = monitor();
        if (source != null) {
            // Live data that has fallen silent trails the clock by the setting. As much again allows for confirming it.
            source.onTick(!isLive(Millis.plus(timeToFollow, Millis.plus(quietMillis, quietMillis))));
        }
    }

    /** The time with which a quiet split holds back no other: that of the slowest of those, or else of the furthest. */
    long timeToFollow() {
        return timeToFollow;
    }

    boolean isLive(long time) {
        return rule.isLive(time, clock.wallMillis());
    }

    void onBacklog() {
        backlogs++;
    }

    long records() {
        return records;
    }

    long backlogs() {
        return backlogs;
    }

    @Nullable
    SilenceMonitor monitor() {
        return monitor.get();
    }
}
