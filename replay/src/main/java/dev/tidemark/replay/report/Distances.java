package dev.tidemark.replay.report;

/** Counts distances, each rounded up to four decimal digits. So the counts are exact for the lags that people write. */
final class Distances {
    private static final int DIGITS = 10_000;

    /** By the power of ten, and then by the leading digits. A row is made when it is needed. */
    private final long[][] counts = new long[16][0];

    private long total;
    private long max;

    void add(long distance) {
        total++;
        max = Math.max(max, distance);
        int power = 0;
        long digits = distance;
        for (; digits >= DIGITS; power++) {
            digits = (digits - 1) / 10 + 1;
        }
        if (counts[power].length == 0) {
            counts[power] = new long[DIGITS];
        }
        counts[power][(int) digits]++;
    }

    long max() {
        return max;
    }

    long countAbove(long distance) {
        long above = 0;
        for (int power = 0; power < counts.length && distance < max; power++) {
            long firstAbove = distance / (long) Math.pow(10, power) + 1;
            for (long digits = firstAbove; digits < counts[power].length; digits++) {
                above += counts[power][(int) digits];
            }
        }
        return above;
    }

    long atPercentile(double percentile) {
        long left = Math.max(1, (long) Math.ceil(Math.nextDown(percentile) / 100 * total));
        for (int power = 0; power < counts.length; power++) {
            for (int digits = 0; digits < counts[power].length; digits++) {
                left -= counts[power][digits];
                if (left <= 0) {
                    return Math.min(max, (long) (digits * Math.pow(10, power)));
                }
            }
        }
        return max;
    }
}
