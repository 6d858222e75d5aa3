package dev.tidemark.replay;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.replay.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How far out of order a sample is, and what {@code maxLag} it needs.
 *
 * <p>The records pass through the strategy's real assigner. A record is <em>behind</em> by its distance from the highest
 * right time before it in its partition, and <em>late</em> if that is more than a lag. This is an upper bound on what a
 * window drops, since the record's window may still be open.
 *
 * <p>Shares are of the valid records that are no outliers. If no record has a usable time, or most are outliers, or they are sorted newest
 * first, asking for a share throws an {@link IllegalStateException}, so that a test cannot pass on a sample that shows
 * nothing. A lag needs more: see {@link #hasAdvice}. Memory does not grow with
 * the number of records.
 */
public final class LagReport {
    private final Report report;

    private LagReport(Report report) {
        this.report = report;
    }

    public static <T> LagReport of(EventTimeStrategy<? super T> strategy, Sample<T> sample) {
        RuntimeVersion.check();
        return new LagReport(sample.replayThrough(strategy.<T>narrow()));
    }

    /** Replays records, in order of arrival, as one partition. */
    public static <T> LagReport of(EventTimeStrategy<? super T> strategy, Iterable<T> records) {
        return of(strategy, Sample.of(records));
    }

    /** Replays records with a watermark for each partition, of which there may be up to 4,096. */
    public static <T> LagReport of(
            EventTimeStrategy<? super T> strategy, Iterable<T> records, Function<? super T, ?> partition) {
        return of(strategy, Sample.of(records).withPartitions(partition));
    }

    /** Replays a stream's records, in order, as one partition. It does not close the stream. */
    public static <T> LagReport of(EventTimeStrategy<? super T> strategy, Stream<T> records) {
        return of(strategy, Sample.of(records));
    }

    /** Replays a stream's records with a watermark for each partition. It does not close the stream. */
    public static <T> LagReport of(
            EventTimeStrategy<? super T> strategy, Stream<T> records, Function<? super T, ?> partition) {
        return of(strategy, Sample.of(records).withPartitions(partition));
    }

    /**
     * Whether the sample supports a {@link #suggestedLag}. For that it needs 8 valid records that seem to be in order of
     * arrival, over a time that is well beyond their disorder.
     */
    public boolean hasAdvice() {
        return report.hasAdvice();
    }

    /** Whether any record has a valid time that is not far in the future. */
    public boolean hasUsableTimes() {
        return report.hasUsableTimes();
    }

    /** All records, invalid ones included. */
    public long records() {
        return report.records();
    }

    public long invalidRecords() {
        return report.invalidRecords();
    }

    /** The reasons for the first five invalid records, by their line, or else their position from 1 on. */
    public SortedMap<Long, String> firstInvalid() {
        return report.firstInvalid();
    }

    /** The records that are far ahead of those around them, of the clock, or of their source timestamps. */
    public long outliers() {
        return report.outliers();
    }

    /** Up to ten values of {@code withOrigin}, from the one whose records were furthest off in sum. */
    public List<String> worstOrigins() {
        return report.worstOrigins();
    }

    /** The records that are behind at all. */
    public long outOfOrderRecords() {
        return report.outOfOrderRecords();
    }

    public double outOfOrderShare() {
        return report.outOfOrderShare();
    }

    /** How far behind records are at a percentile from 0 to 100, within 0.1%. */
    public Duration behindAt(double percentile) {
        return report.behindAt(percentile);
    }

    public Duration maxBehind() {
        return report.maxBehind();
    }

    /** The records that are late under the declared {@code maxLag}. */
    public long lateRecords() {
        return report.lateRecords();
    }

    public double lateShare() {
        return report.lateShare();
    }

    /**
     * The records that would be late under this lag. The count is exact for the declared lag, and for one of up to four
     * significant digits in milliseconds. Any other is rounded down by at most 0.1%.
     */
    public long lateRecords(Duration lag) {
        return report.lateRecords(lag);
    }

    /** The share of records that would be late under this lag, from 0 to 1. */
    public double lateShare(Duration lag) {
        return report.lateShare(lag);
    }

    /**
     * The smallest round lag that keeps this share of the records, such as 0.999, or 1 for all. Records more than a
     * year behind are left out: they come from a broken clock, and no usable lag keeps them.
     *
     * @throws IllegalStateException unless the sample {@link #hasAdvice}
     */
    public Duration suggestedLag(double shareKept) {
        return report.advice(shareKept).lag;
    }

    /**
     * The share of the sample's second half that is late under the lag which its first half suggests.
     *
     * @throws IllegalStateException unless the sample {@link #hasAdvice}
     */
    public double secondHalfLateShare(double shareKept) {
        return report.advice(shareKept).lostInSecondHalf;
    }

    /**
     * Whether the sample is too small for this share, or its second half loses over twice as many as are aimed at.
     *
     * @throws IllegalStateException unless the sample {@link #hasAdvice}
     */
    public boolean needsLongerSample(double shareKept) {
        return report.advice(shareKept).needsLongerSample();
    }

    /** How much event time the sample covers, in the partition that covers most. */
    public Duration timeCovered() {
        return report.timeCovered();
    }

    /** Writes one page, with two charts, that needs no network and no other file. */
    public void writeHtml(Path file) throws IOException {
        report.writeHtml(file);
    }

    /** A short table. */
    @Override
    public String toString() {
        return report.toString();
    }
}
