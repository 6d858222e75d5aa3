package dev.tidemark.internal.silence;

import static dev.tidemark.internal.watermark.Millis.NONE;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tidemark.internal.watermark.Millis;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** {@code advanceWhenQuiet} for one split: once it has been silent that long, its time moves on with the silence. */
public final class QuietAdvance {
    /** A gap between ticks that is longer than this, and than the gap before it, is a stall of the task. */
    private static final long ORDINARY_TICK = 500;

    private final SubtaskSilence subtask;

    private final LongSupplier activityClock;

    private SilenceMonitor.@Nullable Split monitored;
    private boolean hadRecords;
    private boolean wasLive;
    private long silence;
    private long advance;

    // As of the last tick.
    private long activity;
    private long firstActivity;
    private long interval;
    private long records;
    private long backlogs;

    QuietAdvance(SubtaskSilence subtask, LongSupplier activityClock) {
        this.subtask = subtask;
        this.activityClock = activityClock;
        this.activity = millisOn(activityClock);
        this.firstActivity = millisOn(subtask.firstActivityClock);
    }

    /** Any record ends a silence, also one without a time: valid ones may be queued behind it. */
    public void onRecord() {
        hadRecords = true;
        SilenceMonitor monitor = monitored == null ? subtask.monitor() : null;
        if (monitor != null) {
            monitored = monitor.currentSplit();
        }
    }

    /** Returns whether the split can advance, and so need not go idle. */
    public boolean onTick(long likelyNewest) {
        long readable = readableMillis();
        if (monitored != null && likelyNewest != NONE) {
            monitored.onHasTime();
        }
        if (hadRecords) {
            // They may have come right after the tick before.
            wasLive = subtask.isLive(Millis.plus(likelyNewest, interval));
            if (!wasLive) {
                subtask.onBacklog();
            }
        }
        // A reader takes the splits of a backlog in turn. A broker that confirms a partition's end rules that out.
        boolean othersHadBacklog = subtask.backlogs() != backlogs || (subtask.records() != records && !wasLive);
        boolean awaitsTurn = !hadRecords && monitored == null && othersHadBacklog;
        silence = hadRecords ? 0 : silence + (awaitsTurn ? 0 : readable);
        hadRecords = false;
        advance = 0;
        records = subtask.records();
        backlogs = subtask.backlogs();
        return isOn() && !awaitsTurn && likelyNewest != NONE;
    }

    /** The part of the time since the last tick in which records could have come. */
    private long readableMillis() {
        long now = millisOn(activityClock);
        long firstNow = millisOn(subtask.firstActivityClock);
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
        return subtask.seesBackpressure || monitored != null;
    }

    /** Whether the source confirms that this split has had nothing to read for the whole setting. */
    boolean isConfirmed() {
        return monitored != null && monitored.isQuiet();
    }

    /** Returns where the present silence has moved a time. It never jumps to the clock, and never passes it. */
    public long move(long newest) {
        if (newest == NONE || !isOn()) {
            return newest;
        }
        advance = Millis.behind(subtask.quietMillis, silence);
        if (monitored != null) {
            advance = Math.min(advance, monitored.confirmedAdvance());
        }
        long moved = Math.min(Millis.plus(newest, advance), subtask.clock.wallMillis());
        return Math.max(Math.max(newest, moved), isConfirmed() ? subtask.timeToFollow() : NONE);
    }

    /** How far the present silence has moved time. */
    public long advance() {
        return advance;
    }
}
