package dev.tidemark.internal.report;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.apache.flink.metrics.Histogram;
import org.apache.flink.metrics.HistogramStatistics;
import org.apache.flink.metrics.View;

/**
 * How far behind a subtask's records were in the last ten minutes.
 *
 * <p>The task only ever adds to one array, with no lock and no look at a clock. Flink's metrics threads copy it once a
 * minute, and subtract the oldest copy. They may miss the task's latest writes, which the next reading has.
 */
final class BehindHistogram implements Histogram, View {
    static final int BUCKETS = 1024;

    /** A float's exponent and first four digits make sixteen buckets for each doubling, 6.25% wide at most. */
    private static final int DROPPED_BITS = 19;

    /** The bits of 2.0f start a round of the buckets. */
    private static final int SHIFT = 2;

    private static final long MINUTE = 60_000;
    private static final long WINDOW = 10 * MINUTE;

    private final long[] counts = new long[BUCKETS];
    private final AtomicLong maxOfThisMinute = new AtomicLong();
    private final Deque<Minute> minutes = new ArrayDeque<>();
    private LongSupplier uptime = () -> 0;

    /** Only the first call counts. */
    synchronized void start(LongSupplier clock) {
        if (minutes.isEmpty()) {
            uptime = clock;
            minutes.add(new Minute(clock.getAsLong(), new long[BUCKETS]));
        }
    }

    void add(long behind, int records) {
        counts[(Float.floatToRawIntBits((float) behind + SHIFT) >>> DROPPED_BITS) & (BUCKETS - 1)] += records;
        if (behind > maxOfThisMinute.get()) {
            maxOfThisMinute.set(behind);
        }
    }

    /** The least distance in a bucket. */
    static long startOf(int bucket) {
        float start = Float.intBitsToFloat(Float.floatToRawIntBits(SHIFT) + (bucket << DROPPED_BITS));
        return (long) Math.ceil(start) - SHIFT;
    }

    @Override
    public void update(long behind) {
        add(behind, 1);
    }

    /** Flink calls this every five seconds. */
    @Override
    public synchronized void update() {
        long now = uptime.getAsLong();
        Minute last = minutes.peekLast();
        if (last != null && now - last.start >= MINUTE) {
            last.max = maxOfThisMinute.getAndSet(0);
            minutes.add(new Minute(now, counts.clone()));
        }
        while (minutes.size() > 1 && now - minutes.getFirst().start > WINDOW) {
            minutes.removeFirst();
        }
    }

    /** As in Flink's own histograms, this is of all time. */
    @Override
    public long getCount() {
        return Arrays.stream(counts).sum();
    }

    @Override
    public synchronized HistogramStatistics getStatistics() {
        update();
        long[] recent = counts.clone();
        long max = maxOfThisMinute.get();
        for (Minute minute : minutes) {
            max = Math.max(max, minute.max);
        }
        for (int i = 0; i < BUCKETS && !minutes.isEmpty(); i++) {
            recent[i] -= minutes.getFirst().countsAtStart[i];
        }
        return new BehindStatistics(recent, max);
    }

    private static final class Minute {
        final long start;
        final long[] countsAtStart;
        long max;

        Minute(long start, long[] countsAtStart) {
            this.start = start;
            this.countsAtStart = countsAtStart;
        }
    }
}
