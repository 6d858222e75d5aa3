package dev.tidemark.replay.report;

import java.math.BigDecimal;
import java.time.Duration;

/** The lag that keeps a share of the records, and how far the sample bears it out. */
public final class Advice {
    /** A rate that a sample should show this often is missed altogether one time in twenty. */
    private static final int FEWEST_EXPECTED = 3;

    /** No sample shows that all records will be kept, so this one must be large enough for 99.9%. */
    private static final double RAREST = 0.001;

    public final Duration lag;

    /** The lag for the same share that the sample's first half gives. */
    final Duration lagOfFirstHalf;

    /** The share of the second half that is late under that. */
    public final double lostInSecondHalf;

    final boolean doHalvesDisagree;

    /** The fewest records that can bear the share out. */
    final long recordsNeeded;

    private final long records;

    Advice(Lags firstHalf, Lags secondHalf, double shareKept) {
        BigDecimal mayBeLate = BigDecimal.ONE.subtract(BigDecimal.valueOf(shareKept));
        Lags all = new Lags();
        all.add(firstHalf);
        all.add(secondHalf);
        this.records = all.records();
        this.lag = lagFor(all, mayBeLate);
        this.lagOfFirstHalf = lagFor(firstHalf, mayBeLate);
        this.lostInSecondHalf = (double) secondHalf.lostUnder(lagOfFirstHalf) / Math.max(1, secondHalf.records());
        // Chance alone takes the second half a little beyond the aim.
        this.doHalvesDisagree = lostInSecondHalf > 2 * mayBeLate.doubleValue();
        this.recordsNeeded = Math.round(FEWEST_EXPECTED / (shareKept == 1 ? RAREST : mayBeLate.doubleValue()));
    }

    private static Duration lagFor(Lags lags, BigDecimal mayBeLate) {
        long allowed = mayBeLate.multiply(BigDecimal.valueOf(lags.records())).longValue();
        // The records that no lag keeps use up the allowance, unless they alone exceed it.
        return lags.smallestLosingAtMost(
                allowed >= lags.overAYearBehind() ? allowed - lags.overAYearBehind() : allowed);
    }

    boolean isSampleTooSmall() {
        return records < recordsNeeded;
    }

    public boolean needsLongerSample() {
        return doHalvesDisagree || isSampleTooSmall();
    }
}
