package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tidemark.internal.watermark.Millis;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** {@code advanceWhenQuiet} for one split: once it has been silent that long, its time moves on with the silence. */
final class QuietAdvance {
    /** A gap between ticks that is longer than this, and than the gap before it, is a stall of the task. */
    private static final long ORDINARY_TICK = 500;

    private final WatermarkSettings<?> settings;
    private final SplitGroup splits;

    private final LongSupplier activityClock;
    private final boolean seesBackpressure;

    private SilenceMonitor.@Nullable Split monitored;
    private boolean hadRecords;
    private boolean wasLive;
    private long silence;

    // As of the last tick.
    private long activity;
    private long firstActivity;
    private long interval;
    private long records;
    private long backlogs;

    QuietAdvance(WatermarkSettings<?> settings, SplitGroup splits, @Nullable LongSupplier activityClock) {
        this.settings = settings;
        this.splits = splits;
        this.activityClock = settings.activityOrUptime(activityClock);
        this.seesBackpressure = activityClock != null;
        this.activity = millisOn(this.activityClock);
        this.firstActivity = millisOn(splits.firstActivityClock);
    }

    /** Any record ends a silence, also one without a time: valid ones may be queued behind it. */
    void onRecord() {
        hadRecords = true;
        SilenceMonitor monitor = splits.subtask.silenceMonitor;
        if (monitored == null && monitor != null) {
            monitored = monitor.currentSplit();
        }
    }

    /** Returns whether the split can advance, and so need not go idle. */
    boolean onTick(long likelyNewest) {
        long readable = readableMillis();
        if (monitored != null && likelyNewest != NONE) {
            monitored.onHasTime();
        }
        if (hadRecords) {
            // They may have come right after the tick before.
            wasLive = splits.rule.isLive(likelyNewest, settings.clock.wallMillis() - interval);
            splits.backlogs += wasLive ? 0 : 1;
            if (!isOn()) {
                splits.reporter.onBlindToBackpressure();
            }
        }
        // A reader takes the splits of a backlog in turn. A broker that confirms a partition's end rules that out.
        boolean othersHadBacklog = splits.backlogs != backlogs || (splits.records != records && !wasLive);
        boolean awaitsTurn = !hadRecords && monitored == null && othersHadBacklog;
        silence = hadRecords ? 0 : silence + (awaitsTurn ? 0 : readable);
        hadRecords = false;
        records = splits.records;
        backlogs = splits.backlogs;
        return isOn() && !awaitsTurn && likelyNewest != NONE;
    }

    /** The part of the time since the last tick in which records could have come. */
    private long readableMillis() {
        long now = millisOn(activityClock);
        long firstNow = millisOn(splits.firstActivityClock);
        long longest = Math.max(ORDINARY_TICK, interval);
        interval = Math.min(now - activity, firstNow - firstActivity);
        activity = now;
        firstActivity = firstNow;
        return Math.min(interval, longest);
    }

    /** Rounding the readings, and not their differences, keeps short intervals from adding up to too little. */
    private static long millisOn(LongSupplier nanos) {
        return NANOSECONDS.toMillis(nanos.getAsLong());
    }

    private boolean isOn() {
        return seesBackpressure || monitored != null;
    }

    /** Whether the source confirms that this split has had nothing to read for the whole setting. */
    boolean isConfirmed() {
        return monitored != null && monitored.isQuiet();
    }

    /** Returns where the present silence has moved a time. It never jumps to the clock, and never passes it. */
    long move(long newest) {
        if (newest == NONE || !isOn()) {
            return newest;
        }
        long advance = Millis.behind(settings.quietMillis, silence);
        if (monitored != null) {
            advance = Math.min(advance, monitored.confirmedAdvance());
        }
        splits.round.longestAdvance = Math.max(splits.round.longestAdvance, advance);
        long moved = Math.min(Millis.plus(newest, advance), settings.clock.wallMillis());
        return Math.max(Math.max(newest, moved), isConfirmed() ? splits.lastRound.timeToFollow() : NONE);
    }
}
