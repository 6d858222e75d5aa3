package dev.tidemark.internal.report;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns what an assigner or a generator sees into metrics and warnings. */
public final class Reporter implements ReadObserver {
    /** Named for the annotation, which is what users know and what they set log levels by. */
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");

    private final EventTimeMetrics metrics;
    private final EventTimeMetrics.Gauges gauges;
    private final PendingWarnings pending;
    private final Warnings warnings;
    private final LongSupplier uptime;

    public Reporter(
            EventTimeMetrics metrics,
            EventTimeMetrics.Gauges gauges,
            PendingWarnings pending,
            Warnings warnings,
            LongSupplier uptime) {
        this.metrics = metrics;
        this.gauges = gauges;
        this.pending = pending;
        this.warnings = warnings;
        this.uptime = uptime;
        metrics.behind.start(uptime);
    }

    public static void warn(String message) {
        LOG.warn("{}", message);
    }

    public static void inform(String message) {
        LOG.info("{}", message);
    }

    @Override
    public void onInvalid(String reason, Outcome outcome, @Nullable String origin) {
        metrics.invalidRecords.inc();
        if (outcome == Outcome.SET_ASIDE_AS_OUTLIER || outcome == Outcome.REPAIRED_AS_OUTLIER) {
            metrics.outliers.inc();
        }
        pending.invalid.add(outcome.description() + ". The latest: " + reason, origin);
        warnIfDue(pending.invalid);
    }

    @Override
    public void onAmbiguousTime(long chosen) {
        note(pending.ambiguous, chosen, 0, 1, null);
    }

    public void onOutliers(long time, long ahead, long records, boolean mayBeDisorder, @Nullable String origin) {
        metrics.outliers.inc(records);
        note(mayBeDisorder ? pending.outliersWithinDisorder : pending.outliers, time, ahead, records, origin);
    }

    public void onFollowingClock(long time, long ahead, @Nullable String origin) {
        note(pending.followingClock, time, ahead, 1, origin);
    }

    public void onAheadOfClock(long time, long lead) {
        if (!pending.hasWarnedOfZone) {
            pending.hasWarnedOfZone = true;
            warn(warnings.aheadOfClock(time, lead));
        }
    }

    public void onBlindToBackpressure() {
        if (!pending.hasWarnedOfRelease) {
            pending.hasWarnedOfRelease = true;
            warn(warnings.blindToBackpressure());
        }
    }

    public BehindSampler sampler() {
        return metrics.sampler;
    }

    public void countLate() {
        metrics.lateRecords.inc();
    }

    public void warnLate(long time, long behind, LateCause cause, @Nullable String origin) {
        note(pending.late(cause), time, behind, 1, origin);
    }

    /** Sets the gauges, and logs what is left over from a burst that has ended. */
    public void onTick(long heldMillis, long quietAdvanceMillis) {
        gauges.quietAdvanceMillis = quietAdvanceMillis;
        gauges.heldMillis = heldMillis;
        for (WarningSummary summary : pending.all) {
            warnIfDue(summary);
        }
    }

    /** For when no tick will follow. */
    public void logPending() {
        for (WarningSummary summary : pending.all) {
            if (!summary.isEmpty()) {
                warn(summary.close(warnings, uptime));
            }
        }
    }

    /** The stall is null while there is nothing to say of it. */
    public void onStandstill(long millis, @Nullable Stall stall) {
        gauges.stalledMillis = millis;
        if (stall == null) {
            return;
        }
        if (!stall.cause.mayBeHealthy()) {
            if (pending.stalls.isWarningDue(uptime.getAsLong())) {
                warn(describe(stall));
            }
        } else if (pending.stalls.isSilenceNews(uptime.getAsLong())) {
            inform(describe(stall));
        }
    }

    public String describe(Stall stall) {
        return warnings.stall(stall);
    }

    public void onStallEnd(long millis, boolean isIdle) {
        if (pending.stalls.onEnd()) {
            inform(warnings.stallEnd(millis, isIdle));
        }
    }

    private void note(WarningSummary summary, long time, long distance, long records, @Nullable String origin) {
        summary.add(time, distance, records, origin);
        if (summary.mayBeDue()) {
            warnIfDue(summary);
        }
    }

    private void warnIfDue(WarningSummary summary) {
        if (summary.isDue(uptime)) {
            warn(summary.close(warnings, uptime));
        }
    }
}
