package dev.tidemark.internal.report;

/**
 * Decides which of a subtask's records its {@link BehindHistogram} counts one by one. Counting all would take a
 * quarter of the time that a record costs.
 *
 * <p>High percentiles need every record of the tail, and only a share of the rest. So records up to a <em>usual</em>
 * distance are sampled, and that distance moves until as many lie beyond it as are sampled, which is 0.4%.
 */
public final class BehindSampler {
    /** A prime, so that it does not keep step with a pattern in the data. */
    private static final int PERIOD = 251;

    /** Until there have been this many, there are too few to sample. */
    private static final long EXACT_RECORDS = 1 << 16;

    private final BehindHistogram histogram;
    private long samples;
    private long usual;

    BehindSampler(BehindHistogram histogram) {
        this.histogram = histogram;
    }

    public long usual() {
        return usual;
    }

    /** Counts a record for itself alone. */
    public void count(long behind) {
        histogram.add(behind, 1);
    }

    /** Counts a record that was further behind than usual. */
    public void countUnusual(long behind) {
        count(behind);
        usual = Math.max(usual, Math.min(behind, usual + usual / 32 + 1));
    }

    /** Counts a usual record for all those since the last sample. Returns how many more make the next. */
    public int sample(long behind, int records) {
        histogram.add(behind, records);
        usual -= (usual + 31) / 32;
        return ++samples < EXACT_RECORDS ? 1 : PERIOD;
    }
}
