package dev.tidemark.internal.flink;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.QuietTime;
import org.jspecify.annotations.Nullable;

/** Applies {@code advanceWhenQuiet} to one generator, with what its subtask and its source know about the silence. */
final class Quiet {
    private final Settings<?> settings;
    private final Subtask subtask;
    private final QuietTime time;
    private final Reporter reporter;
    private final boolean seesBackpressure;

    private Witness.@Nullable Split witnessed;
    private boolean hadRecords;
    private long backlogsAtTick;
    private long advance;
    private long movedTo = NONE;

    Quiet(Settings<?> settings, Subtask subtask, Reporter reporter, boolean seesBackpressure) {
        this.settings = settings;
        this.subtask = subtask;
        this.time = new QuietTime(settings.guardRule(), settings.quietMillis);
        this.reporter = reporter;
        this.seesBackpressure = seesBackpressure;
    }

    /** Any record ends a silence, also one without a time: valid ones may be queued behind it. */
    void onRecord() {
        hadRecords = true;
        if (witnessed == null && subtask.witness != null) {
            witnessed = subtask.witness.currentSplit();
        }
    }

    /** Returns whether the split has been silent for long enough to move time. */
    boolean onTick(long elapsed, Seat.Lap lap, long highest) {
        if (!isOn()) {
            if (settings.quietMillis > 0 && hadRecords) {
                reporter.onBlindToBackpressure();
            }
            return false;
        }
        // A broker that confirms the end of a partition also confirms that it is not waiting its turn.
        boolean mayWait = witnessed == null;
        if (!hadRecords && !lap.wasActive) {
            time.onNoRecords(elapsed, mayWait && lap.subtaskRecords > 0, mayWait && subtask.backlogs != backlogsAtTick);
        } else if (!hadRecords) {
            // For the main generator, which speaks for splits that have ended, any record ends the silence.
            time.onRecords(NONE, 0);
        } else if (time.onRecords(highest, settings.clock.wallMillis())) {
            subtask.backlogs++;
        }
        hadRecords = false;
        backlogsAtTick = subtask.backlogs;
        advance = time.advance();
        if (witnessed != null) {
            advance = Math.min(advance, witnessed.confirmedAdvance());
            if (highest != NONE) {
                witnessed.onHasTime();
            }
        }
        return advance > 0;
    }

    private boolean isOn() {
        return settings.quietMillis > 0 && (seesBackpressure || witnessed != null);
    }

    /** Returns how far silence has ever moved this generator's time. */
    long move(long newest) {
        if (advance > 0) {
            movedTo = Math.max(movedTo, QuietTime.moved(newest, advance, settings.clock.wallMillis()));
        }
        return movedTo;
    }

    long movedTo() {
        return movedTo;
    }

    /** A split that can advance need not go idle. One that cannot, because others are being read, still may. */
    boolean keepsActive(long highest) {
        return highest != NONE && isOn() && !time.awaitsTurn();
    }
}
