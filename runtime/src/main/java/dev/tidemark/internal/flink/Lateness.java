package dev.tidemark.internal.flink;

import dev.tidemark.OnLate;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.LateCause;
import dev.tidemark.internal.watermark.LateCauses;
import dev.tidemark.internal.watermark.Millis;
import org.apache.flink.util.FlinkRuntimeException;

/** Finds one split's late records, and applies {@code onLate}. */
final class Lateness<T> {
    private final Settings<T> settings;
    private final GuardRule rule;
    private final Reporter reporter;
    private final LateCauses causes;

    Lateness(Settings<T> settings, GuardRule rule, Reporter reporter) {
        this.settings = settings;
        this.rule = rule;
        this.reporter = reporter;
        this.causes = new LateCauses(rule);
    }

    void onAdvance(long from, long to) {
        causes.onAdvance(from, to);
    }

    /**
     * For a split in which no time counts yet. No record is late then, but whoever asked to fail on disorder expects
     * that of a short test too.
     */
    void checkEarly(T event, long time, long likelyNewest) {
        boolean isStrict = settings.lateHandler != null || settings.onLate == OnLate.FAIL;
        if (isStrict && !rule.isFarBehind(time, likelyNewest)) {
            check(event, time, likelyNewest, Millis.NONE);
        }
    }

    /** {@code movedTo} is where silence has moved time, if anywhere. */
    void check(T event, long time, long newest, long movedTo) {
        long behind = Millis.behind(time, Math.max(newest, movedTo));
        if (behind <= rule.maxLag()) {
            return;
        }
        reporter.countLate();
        LateCause cause = causes.of(time, newest);
        if (settings.lateHandler != null) {
            settings.lateHandler.onLate(time, newest);
        } else if (settings.onLate == OnLate.LOG) {
            reporter.warnLate(time, behind, cause, settings.originOf(event));
        } else if (settings.onLate == OnLate.FAIL) {
            throw new FlinkRuntimeException(
                    settings.warnings().lateFailure(time, behind, cause) + Warnings.cameFrom(settings.originOf(event)));
        }
    }
}
