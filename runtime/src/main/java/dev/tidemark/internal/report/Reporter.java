package dev.tidemark.internal.report;

import dev.tidemark.internal.watermark.LateCause;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns what an assigner or a generator sees into metrics and warnings. */
public final class Reporter implements ReadObserver {
    /** Named for the annotation, which is what users know and what they set log levels by. */
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");

    private final Ledger ledger;
    private final Warnings warnings;
    private final LongSupplier uptime;

    public Reporter(Ledger ledger, Warnings warnings, LongSupplier uptime) {
        this.ledger = ledger;
        this.warnings = warnings;
        this.uptime = uptime;
        ledger.behind.start(uptime);
    }

    @Override
    public void onInvalid(String reason, Outcome outcome, @Nullable String origin) {
        ledger.invalidRecords.inc();
        if (outcome == Outcome.SET_ASIDE_AS_OUTLIER) {
            ledger.outliers.inc();
        }
        ledger.invalid.add(outcome.description() + ". The latest: " + reason, origin);
        warnIfDue(ledger.invalid);
    }

    @Override
    public void onAmbiguousTime(long chosen) {
        note(ledger.ambiguous, chosen, 0, 1, null);
    }

    public void onOutliers(long time, long ahead, long records, @Nullable String origin) {
        ledger.outliers.inc(records);
        note(ledger.outlying, time, ahead, records, origin);
    }

    public void onFollowingClock(long time, long ahead, @Nullable String origin) {
        note(ledger.followingClock, time, ahead, 1, origin);
    }

    public void onBlindToBackpressure() {
        if (!ledger.toldOfBlindness) {
            ledger.toldOfBlindness = true;
            LOG.warn("{}", warnings.blindToBackpressure());
        }
    }

    public BehindSampler sampler() {
        return ledger.sampler;
    }

    public void countLate() {
        ledger.lateRecords.inc();
    }

    public void warnLate(long time, long behind, LateCause cause, @Nullable String origin) {
        note(ledger.late(cause), time, behind, 1, origin);
    }

    /** Sets the gauge, and logs what is left over from a burst that has ended. */
    public void onTick(long heldMillis) {
        ledger.heldMillis = heldMillis;
        warnIfDue(ledger.invalid);
        warnIfDue(ledger.ambiguous);
        ledger.late.values().forEach(this::warnIfDue);
        warnIfDue(ledger.outlying);
        warnIfDue(ledger.followingClock);
    }

    private void note(Tally tally, long time, long distance, long records, @Nullable String origin) {
        tally.add(time, distance, records, origin);
        warnIfDue(tally);
    }

    private void warnIfDue(Tally tally) {
        if (tally.isDue(uptime)) {
            LOG.warn("{}", tally.close(warnings, uptime));
        }
    }
}
