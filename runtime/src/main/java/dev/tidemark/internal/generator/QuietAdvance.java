package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.QuietTime;
import org.jspecify.annotations.Nullable;

/** Applies {@code advanceWhenQuiet} to one generator, with what its subtask and its source know about the silence. */
final class QuietAdvance {
    private final GeneratorContext<?> context;
    private final QuietTime time;

    private SilenceMonitor.@Nullable Split monitored;
    private boolean hadRecords;
    private long backlogsAtTick;
    private long advance;
    private long movedTo = NONE;

    QuietAdvance(GeneratorContext<?> context) {
        this.context = context;
        this.time = new QuietTime(context.rule, context.settings.quietMillis);
    }

    /** Any record ends a silence, also one without a time: valid ones may be queued behind it. */
    void onRecord() {
        hadRecords = true;
        SilenceMonitor monitor = context.subtask.silenceMonitor;
        if (monitored == null && monitor != null) {
            monitored = monitor.currentSplit();
        }
    }

    /** For a split's generator. {@code highest} is the highest time that counts or waits. */
    void onSplitTick(TickTimer timer, long highest) {
        if (!isOn()) {
            if (context.settings.quietMillis > 0 && hadRecords) {
                context.reporter.onBlindToBackpressure();
            }
            return;
        }
        SplitGroup splits = context.splits;
        if (!hadRecords) {
            // A broker that confirms the end of a partition also confirms that it is not waiting its turn.
            boolean mayWait = monitored == null;
            time.onNoRecords(
                    timer.readable(),
                    mayWait && timer.subtaskHadRecords(),
                    mayWait && splits.backlogs != backlogsAtTick);
        } else if (time.onRecords(highest, context.settings.clock.wallMillis() - timer.elapsed())) {
            splits.backlogs++;
        }
        hadRecords = false;
        backlogsAtTick = splits.backlogs;
        advance = time.advance();
        if (monitored != null) {
            advance = Math.min(advance, monitored.confirmedAdvance());
            if (highest != NONE) {
                monitored.onHasTime();
            }
        }
    }

    /** For the main generator, which speaks for splits that have ended. Any record ends its silence. */
    void onSubtaskTick(TickTimer timer) {
        if (!isOn()) {
            return;
        }
        if (timer.subtaskHadRecords()) {
            time.onRecords(NONE, 0);
        } else {
            time.onNoRecords(timer.readable(), false, false);
        }
        advance = time.advance();
    }

    private boolean isOn() {
        return context.settings.quietMillis > 0 && (context.seesBackpressure || monitored != null);
    }

    /** Whether the silence has lasted long enough to move time. */
    boolean isAdvancing() {
        return advance > 0;
    }

    /** Returns how far silence has ever moved this generator's time. */
    long move(long newest) {
        if (isAdvancing()) {
            movedTo = Math.max(movedTo, QuietTime.moved(newest, advance, context.settings.clock.wallMillis()));
        }
        if (isConfirmed()) {
            movedTo = Math.max(movedTo, context.splits.lastQuietRound().timeToFollow());
        }
        return movedTo;
    }

    /** Whether the source confirms that this split has had nothing to read for the whole setting. */
    boolean isConfirmed() {
        return monitored != null && monitored.isQuiet();
    }

    /** How far the present silence has moved a time on, if there is one. */
    long advanceFrom(long newest) {
        return newest == NONE ? 0 : advance;
    }

    long movedTo() {
        return movedTo;
    }

    /** A split that can advance need not go idle. One that cannot, because others are being read, still may. */
    boolean keepsActive(long highest) {
        return highest != NONE && isOn() && !time.awaitsTurn();
    }
}
