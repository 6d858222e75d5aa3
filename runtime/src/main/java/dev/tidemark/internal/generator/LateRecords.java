package dev.tidemark.internal.generator;

import dev.tidemark.OnLate;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.LateCause;
import dev.tidemark.internal.watermark.LateCauses;
import dev.tidemark.internal.watermark.Millis;
import org.apache.flink.util.FlinkRuntimeException;

/** Finds one split's late records, and applies {@code onLate}. */
public final class LateRecords<T> {
    private final WatermarkSettings<T> settings;
    private final GuardRule rule;
    private final Reporter reporter;
    private final LateCauses causes;

    public LateRecords(WatermarkSettings<T> settings, GuardRule rule, Reporter reporter) {
        this.settings = settings;
        this.rule = rule;
        this.reporter = reporter;
        this.causes = new LateCauses(rule);
    }

    public void onAdvance(long from, long to) {
        causes.onAdvance(from, to);
    }

    void onIdle() {
        causes.onIdle();
    }

    /**
     * For a split in which no time counts yet. No record is late then, but whoever asked to fail on disorder expects
     * that of a short test too. Beyond a step, it may be the first record that is wrong.
     */
    void checkEarly(T event, long time, long likelyNewest) {
        boolean isStrict = settings.lateHandler != null || settings.onLate == OnLate.FAIL;
        if (isStrict && rule.isWithinStep(likelyNewest, time)) {
            check(event, time, likelyNewest, Millis.NONE, Millis.NONE);
        }
    }

    /**
     * Each of the three times may be {@link Millis#NONE}.
     *
     * @param newest the split's newest time that counts
     * @param movedTo where silence has moved the split's time
     * @param subtaskTime where the subtask's splits have moved time together
     */
    public void check(T event, long time, long newest, long movedTo, long subtaskTime) {
        long front = Math.max(newest, Math.max(movedTo, subtaskTime));
        if (!rule.isLate(time, front)) {
            return;
        }
        reporter.countLate();
        long behind = Millis.behind(time, front);
        LateCause cause = causes.of(time, newest, movedTo);
        if (settings.lateHandler != null) {
            settings.lateHandler.onLate(time, front);
        } else if (settings.onLate == OnLate.LOG) {
            reporter.warnLate(time, behind, cause, settings.originOf(event));
        } else if (settings.onLate == OnLate.FAIL) {
            throw new FlinkRuntimeException(
                    settings.warnings().lateFailure(time, behind, cause) + Warnings.cameFrom(settings.originOf(event)));
        }
    }
}
