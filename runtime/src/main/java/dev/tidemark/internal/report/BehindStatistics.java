package dev.tidemark.internal.report;

import java.util.Arrays;
import org.apache.flink.metrics.HistogramStatistics;

/** One reading of a {@link BehindHistogram}. Each record stands for the middle of its bucket. */
final class BehindStatistics extends HistogramStatistics {
    private static final int MOST_VALUES = 1000;

    private final long[] counts;
    private final long total;
    private final long max;

    BehindStatistics(long[] counts, long max) {
        this.counts = counts;
        this.total = Arrays.stream(counts).sum();
        this.max = max;
    }

    private long valueOf(int bucket) {
        long start = BehindHistogram.startOf(bucket);
        return Math.min(max, start + (BehindHistogram.startOf(bucket + 1) - 1 - start) / 2);
    }

    @Override
    public double getQuantile(double quantile) {
        long left = Math.max(1, (long) Math.ceil(quantile * total));
        for (int i = 0; i < counts.length && quantile < 1; i++) {
            left -= counts[i];
            if (left <= 0) {
                return (double) valueOf(i);
            }
        }
        return (double) max;
    }

    /** Evenly spaced quantiles stand in for the records, of which there may be billions. */
    @Override
    public long[] getValues() {
        long[] values = new long[Math.min(size(), MOST_VALUES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = (long) getQuantile((i + 0.5) / values.length);
        }
        return values;
    }

    @Override
    public int size() {
        return (int) Math.min(total, Integer.MAX_VALUE);
    }

    @Override
    public double getMean() {
        return moment(0, 1);
    }

    @Override
    public double getStdDev() {
        return Math.sqrt(moment(getMean(), 2));
    }

    private double moment(double centre, int power) {
        double sum = 0;
        for (int i = 0; i < counts.length; i++) {
            sum += counts[i] == 0 ? 0 : counts[i] * Math.pow(valueOf(i) - centre, power);
        }
        return sum / Math.max(1, total);
    }

    @Override
    public long getMax() {
        return max;
    }

    @Override
    public long getMin() {
        return (long) getQuantile(0);
    }
}
