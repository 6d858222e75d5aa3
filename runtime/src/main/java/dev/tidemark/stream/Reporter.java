package dev.tidemark.stream;

import dev.tidemark.EventTime;
import dev.tidemark.OnLate;
import java.time.Instant;
import java.util.function.BiFunction;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.util.FlinkRuntimeException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns what an assigner or a generator sees into metrics and warnings, and applies {@code onLate}. */
final class Reporter implements ReadObserver, WatermarkObserver {
    /** Named for the annotation, which is what users know and what they set log levels by. */
    private static final Logger LOG = LoggerFactory.getLogger(EventTime.class);

    /** This many records in a row beyond the clock are no longer a stray one. */
    private static final int RUN_THAT_HOLDS = 5;

    private final Settings<?> settings;
    private final SubtaskLedger ledger;

    Reporter(Settings<?> settings, @Nullable MetricGroup group) {
        this.settings = settings;
        this.ledger = SubtaskLedger.of(group);
    }

    @Override
    public void onInvalid(String reason, Outcome outcome) {
        ledger.invalidRecords.inc();
        ledger.invalid.add(outcome.description() + ". The latest: " + reason);
        warnIfDue(ledger.invalid, Reporter::invalidWarning);
    }

    @Override
    public void onAmbiguousTime(long earlier) {
        ledger.ambiguous.add(earlier, 0);
        warnIfDue(ledger.ambiguous, Reporter::ambiguousWarning);
    }

    @Override
    public void onFurthestBehind(long behind) {
        ledger.noteBehind(behind);
    }

    @Override
    public void onLate(long timestamp, long behind) {
        ledger.lateRecords.inc();
        ledger.noteBehind(behind);
        if (settings.lateHandler != null) {
            settings.lateHandler.onLate(timestamp, timestamp + behind);
        } else if (settings.onLate == OnLate.LOG) {
            ledger.late.add(timestamp, behind);
            warnIfDue(ledger.late, Reporter::lateWarning);
        } else if (settings.onLate == OnLate.FAIL) {
            throw new FlinkRuntimeException(String.format(
                    "%s: %s is %s behind; maxLag is %s. Raise maxLag, or set onLate = LOG to let the job go on.",
                    member(), Instant.ofEpochMilli(timestamp), Millis.atMost(behind), maxLag()));
        }
    }

    @Override
    public void onOutlier(long timestamp, long ahead) {
        ledger.outliers.inc();
        ledger.outlying.add(timestamp, ahead);
        warnIfDue(ledger.outlying, Reporter::outlierWarning);
    }

    @Override
    public void onBeyondClock(long timestamp, long aheadOfClock, long run) {
        onOutlier(timestamp, aheadOfClock);
        if (run >= RUN_THAT_HOLDS) {
            ledger.held.add(timestamp, aheadOfClock);
            warnIfDue(ledger.held, Reporter::heldWarning);
        }
    }

    /** Logs what is left over from a burst that has ended. */
    @Override
    public void onTick() {
        warnIfDue(ledger.invalid, Reporter::invalidWarning);
        warnIfDue(ledger.ambiguous, Reporter::ambiguousWarning);
        warnIfDue(ledger.late, Reporter::lateWarning);
        warnIfDue(ledger.outlying, Reporter::outlierWarning);
        warnIfDue(ledger.held, Reporter::heldWarning);
    }

    private void warnIfDue(Tally tally, BiFunction<Reporter, Tally, String> warning) {
        if (tally.isDue(settings.clock)) {
            LOG.warn("{}", warning.apply(this, tally));
            tally.markLogged(settings.clock);
        }
    }

    private String invalidWarning(Tally tally) {
        return tally.recordsWere() + " invalid and " + tally.detail();
    }

    private String ambiguousWarning(Tally tally) {
        return String.format(
                "%s: %s in the hour that repeats when daylight saving ends, with no record timestamp within 30 min to"
                        + " tell the passes apart. The earlier reading was taken, such as %s. Write times with their"
                        + " offset, or use a source that stamps its records.",
                member(), tally.recordsWere(), tally.worstTime());
    }

    private String lateWarning(Tally tally) {
        return String.format(
                "%s: %s %s behind; maxLag is %s. The furthest was %s. Windows may drop such records: raise maxLag, or"
                        + " collect them with sideOutputLateData.",
                member(), tally.recordsWere(), tally.distance(Millis::atMost), maxLag(), tally.worstTime());
    }

    private String outlierWarning(Tally tally) {
        return String.format(
                "%s: %s %s ahead of the stream or the clock, and kept from moving the watermark; maxAhead is %s. The"
                        + " furthest was %s. Check the producer's clock and zone, or raise maxAhead if it is right.",
                member(), tally.recordsWere(), tally.distance(Millis::roughly), maxAhead(), tally.worstTime());
    }

    private String heldWarning(Tally tally) {
        return String.format(
                "%s: the watermark is held, because every recent record of a split is ahead of this machine's clock, by"
                        + " %s, such as %s; maxAhead is %s. Check zone and the clocks, or set maxAhead = \"off\" for"
                        + " simulated time.",
                member(), tally.distance(Millis::roughly), tally.worstTime(), maxAhead());
    }

    private String member() {
        return settings.reader.member();
    }

    private String maxLag() {
        return Millis.exactly(settings.maxLagMillis);
    }

    private String maxAhead() {
        return Millis.exactly(settings.maxAheadMillis);
    }
}
