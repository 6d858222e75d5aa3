package dev.tidemark.internal.flink;

import dev.tidemark.OnLate;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.LateCause;
import dev.tidemark.internal.watermark.LateCauses;
import dev.tidemark.internal.watermark.Millis;
import org.apache.flink.util.FlinkRuntimeException;

/** Measures how far behind one split's records are, and applies {@code onLate}. */
final class Lateness {
    private final Settings<?> settings;
    private final GuardRule rule;
    private final Reporter reporter;
    private final LateCauses causes;

    private long knownDisorder;

    Lateness(Settings<?> settings, GuardRule rule, Reporter reporter) {
        this.settings = settings;
        this.rule = rule;
        this.reporter = reporter;
        this.causes = new LateCauses(rule);
    }

    /** The furthest that a record has been behind within maxLag. Records that are less behind need no measuring. */
    long knownDisorder() {
        return knownDisorder;
    }

    void onAdvance(long from, long to) {
        causes.onAdvance(from, to);
    }

    /**
     * For a split in which no time counts yet. No record is late then, but whoever asked to fail on disorder expects
     * that of a short test too.
     */
    void measureEarly(long time, long likelyNewest) {
        boolean isStrict = settings.lateHandler != null || settings.onLate == OnLate.FAIL;
        if (isStrict && !rule.isFarBehind(time, likelyNewest)) {
            measure(time, likelyNewest, Millis.NONE);
        }
    }

    /** {@code movedTo} is where silence has moved time, if anywhere. */
    void measure(long time, long newest, long movedTo) {
        long behind = Millis.behind(time, Math.max(newest, movedTo));
        reporter.measureBehind(behind);
        if (behind <= rule.maxLag()) {
            knownDisorder = Math.max(knownDisorder, behind);
            return;
        }
        reporter.countLate();
        LateCause cause = causes.of(time, newest);
        if (settings.lateHandler != null) {
            settings.lateHandler.onLate(time, newest);
        } else if (settings.onLate == OnLate.LOG) {
            reporter.warnLate(time, behind, cause);
        } else if (settings.onLate == OnLate.FAIL) {
            throw new FlinkRuntimeException(settings.warnings().lateFailure(time, behind, cause));
        }
    }
}
