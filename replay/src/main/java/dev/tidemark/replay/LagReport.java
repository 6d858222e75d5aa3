package dev.tidemark.replay;

import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.EventTimeStrategy;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/**
 * How far out of order a sample is, and what {@code maxLag} it needs.
 *
 * <p>The records pass through the strategy's real assigner. An outlier is found by the records that follow it. A record is
 * <em>behind</em> by its distance from the newest time that has counted in its partition, and <em>late</em> if that is
 * more than a lag. This is an upper bound on what a window drops, since the record's window may still be open.
 *
 * <p>Shares are of the valid records. If no record has a usable time, or most are outliers, or they are sorted newest
 * first, asking for a share throws an {@link IllegalStateException}, so that a test cannot pass on a sample that shows
 * nothing. A lag needs more: see {@link #hasAdvice}. Memory does not grow with
 * the number of records.
 */
public final class LagReport {
    private final Findings findings;
    private final Verdict verdict;

    private LagReport(Findings findings) {
        this.findings = findings;
        this.verdict = Verdict.on(findings);
    }

    public static <T> LagReport of(EventTimeStrategy<? super T> strategy, Sample<T> sample) {
        RuntimeVersion.check();
        return new LagReport(Replay.run(strategy.<T>narrow(), sample));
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
        return verdict == Verdict.SOUND;
    }

    /** Whether any record has a valid time that is not far in the future. */
    public boolean hasUsableTimes() {
        return findings.hasUsableTimes();
    }

    /** All records, invalid ones included. */
    public long records() {
        return findings.records;
    }

    public long invalidRecords() {
        return findings.invalid;
    }

    /** The reasons for the first five invalid records, by their line, or else their position from 1 on. */
    public SortedMap<Long, String> firstInvalid() {
        return Collections.unmodifiableSortedMap(findings.firstInvalid);
    }

    /** The records whose times the guard would keep from counting. */
    public long outliers() {
        return findings.outliers;
    }

    /** Up to ten values of {@code withOrigin}, from the one whose records were furthest off in sum. */
    public List<String> worstOrigins() {
        return findings.origins.worst(Breakdown.MOST_ROWS).stream()
                .map(entry -> entry.origin)
                .collect(Collectors.toList());
    }

    /** The records that are behind at all. */
    public long outOfOrderRecords() {
        return findings.valid() - findings.behind.getCountAtValue(0);
    }

    public double outOfOrderShare() {
        return shareOf(outOfOrderRecords());
    }

    /** How far behind records are at a percentile from 0 to 100, within 0.1%. */
    public Duration behindAt(double percentile) {
        checkArgument(percentile >= 0 && percentile <= 100, "percentile must be from 0 to 100, but is %s", percentile);
        require(verdict.hasDistances);
        Histogram behind = findings.behind;
        return Duration.ofMillis(behind.lowestEquivalentValue(behind.getValueAtPercentile(percentile)));
    }

    public Duration maxBehind() {
        require(verdict.hasDistances);
        return Duration.ofMillis(findings.maxBehind);
    }

    /** The records that are late under the declared {@code maxLag}. */
    public long lateRecords() {
        return lateRecords(findings.declaredLag);
    }

    public double lateShare() {
        return shareOf(lateRecords());
    }

    /**
     * The records that would be late under this lag. The declared lag and those that {@link #suggestedLag} can give
     * are exact. Any other has the outliers of the next of them, and is rounded down by at most 4%.
     */
    public long lateRecords(Duration lag) {
        checkArgument(!lag.isNegative(), "lag cannot be negative, but is %s", lag);
        return findings.lags.late(lag);
    }

    /** The share of records that would be late under this lag, from 0 to 1. */
    public double lateShare(Duration lag) {
        return shareOf(lateRecords(lag));
    }

    /**
     * The smallest round lag that keeps this share of the records, such as 0.999, or 1 for all. Records more than a
     * year behind are left out: they come from a broken clock, and no usable lag keeps them.
     *
     * @throws IllegalStateException unless the sample {@link #hasAdvice}
     */
    public Duration suggestedLag(double shareKept) {
        checkArgument(shareKept >= 0 && shareKept <= 1, "shareKept must be from 0 to 1, but is %s", shareKept);
        require(hasAdvice());
        long mayBeLate = BigDecimal.ONE
                .subtract(BigDecimal.valueOf(shareKept))
                .multiply(BigDecimal.valueOf(findings.valid()))
                .longValue();
        return findings.lags.smallestLosingAtMost(mayBeLate);
    }

    private double shareOf(long count) {
        require(verdict.hasDistances);
        return (double) count / findings.valid();
    }

    private void require(boolean isSupported) {
        if (!isSupported) {
            String example = findings.firstInvalid.values().stream()
                    .findFirst()
                    .map(reason -> " The first invalid one: " + reason)
                    .orElse("");
            throw new IllegalStateException(verdict.whyNoAdvice + example);
        }
    }

    /** Writes one page, with two charts, that needs no network and no other file. */
    public void writeHtml(Path file) throws IOException {
        Files.write(
                file,
                HtmlPage.of(new Summary(this, findings, verdict), findings.timeline)
                        .getBytes(StandardCharsets.UTF_8));
    }

    /** A short table. */
    @Override
    public String toString() {
        return TextTable.of(new Summary(this, findings, verdict));
    }
}
