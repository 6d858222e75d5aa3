package dev.tidemark.internal.observer;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.OnLate;
import dev.tidemark.internal.generator.WatermarkSettings;
import dev.tidemark.internal.report.LateCause;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import java.util.concurrent.TimeUnit;
import org.apache.flink.util.FlinkRuntimeException;

/** Finds one split's late records and their causes, and applies {@code onLate}. */
public final class LateRecords<T> {
    /** Disorder does not go this far beyond the lag, and the smallest error of a zone does. */
    private static final long FAR_BEHIND = TimeUnit.MINUTES.toMillis(15);

    private static final long ORDINARY_DISORDER = TimeUnit.MINUTES.toMillis(1);

    private final WatermarkSettings<T> settings;
    private final GuardRule rule;
    private final Reporter reporter;

    private long beforeJump = NONE;
    private long afterJump = NONE;
    private long furthestDisorder;
    private boolean wasIdle;

    public LateRecords(WatermarkSettings<T> settings, GuardRule rule, Reporter reporter) {
        this.settings = settings;
        this.rule = rule;
        this.reporter = reporter;
    }

    public void onAdvance(long from, long to) {
        if (from != NONE && !rule.isWithinStep(to, from) && Millis.behind(from, to) > furthestDisorder) {
            beforeJump = from;
            afterJump = to;
        } else if (!rule.isWithinStep(to, afterJump)) {
            // The stream has carried on from after the jump, so that was right.
            afterJump = NONE;
        }
    }

    /** Whether a record could be this far ahead of others with no wrong clock. */
    boolean couldBeDisorder(long distance) {
        return distance <= Math.max(furthestDisorder, ORDINARY_DISORDER);
    }

    void onIdle() {
        wasIdle = true;
    }

    /**
     * For a record that is behind a time which does not count yet. It is not late, but whoever asked to fail on disorder
     * expects that of a short test too. Beyond a step, it may be the other time that is wrong.
     *
     * @param peers before the split's first watermark, the highest time among those that the record belongs with
     */
    void checkEarly(T event, long time, long front, long peers) {
        boolean isStrict = settings.lateHandler != null || settings.onLate == OnLate.FAIL;
        if (isStrict && rule.isWithinStep(front, time)) {
            check(event, time, front, NONE, NONE);
        } else if (settings.onLate != OnLate.IGNORE && rule.isLate(time, peers) && !isFarBehind(time, peers)) {
            furthestDisorder = Math.max(furthestDisorder, Millis.behind(time, peers));
            reporter.warnLate(time, Millis.behind(time, peers), LateCause.NO_WATERMARK_YET, settings.originOf(event));
        }
    }

    /**
     * Returns whether the record is late. Each of the three times may be {@link Millis#NONE}.
     *
     * @param newest the split's newest time that counts
     * @param splitTime the same, or where silence has moved that
     * @param subtaskTime where the subtask's splits have moved time together
     */
    public boolean check(T event, long time, long newest, long splitTime, long subtaskTime) {
        long front = Math.max(newest, Math.max(splitTime, subtaskTime));
        if (!rule.isLate(time, front)) {
            return false;
        }
        onLate(event, time, front, causeOf(time, newest, splitTime));
        return true;
    }

    private void onLate(T event, long time, long front, LateCause cause) {
        reporter.countLate();
        long behind = Millis.behind(time, front);
        if (settings.lateHandler != null) {
            settings.lateHandler.onLate(time, front);
        } else if (settings.onLate == OnLate.LOG) {
            reporter.warnLate(time, behind, cause, settings.originOf(event));
        } else if (settings.onLate == OnLate.FAIL) {
            throw new FlinkRuntimeException(
                    settings.warnings().lateFailure(time, behind, cause) + Warnings.cameFrom(settings.originOf(event)));
        }
    }

    private LateCause causeOf(long time, long newest, long splitTime) {
        if (!rule.isLate(time, newest)) {
            return rule.isLate(time, splitTime)
                    ? LateCause.SILENCE
                    : wasIdle ? LateCause.IDLE_SPLIT : LateCause.NEW_SPLIT;
        }
        boolean isInGap = !rule.isLate(time, beforeJump) && rule.isLate(time, afterJump);
        if (isInGap && Millis.behind(beforeJump, time) < Millis.behind(time, afterJump)) {
            // The right times move on through the gap, and stay late until they have crossed it.
            beforeJump = Math.max(beforeJump, time);
            return LateCause.JUMP;
        }
        if (isFarBehind(time, newest)) {
            return LateCause.FAR_BEHIND;
        }
        furthestDisorder = Math.max(furthestDisorder, Millis.behind(time, newest));
        return LateCause.DISORDER;
    }

    private boolean isFarBehind(long time, long newest) {
        return rule.isLate(Millis.plus(time, FAR_BEHIND), newest) || Millis.isFromUnsetClock(time, newest);
    }
}
