package dev.tidemark.replay.report;

import static org.apache.flink.util.Preconditions.checkArgument;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** The answers that {@code LagReport} gives and documents. */
public final class Report {
    private final Findings findings;
    private final Verdict verdict;
    private final Lags firstHalf;
    private final Lags secondHalf;

    Report(Findings findings) {
        this.findings = findings;
        this.verdict = Verdict.on(findings);
        this.firstHalf = findings.timeline.half(true);
        this.secondHalf = findings.timeline.half(false);
    }

    public boolean hasAdvice() {
        return verdict == Verdict.SOUND;
    }

    public boolean hasUsableTimes() {
        return findings.hasUsableTimes();
    }

    public long records() {
        return findings.records;
    }

    public long invalidRecords() {
        return findings.invalid;
    }

    public SortedMap<Long, String> firstInvalid() {
        return Collections.unmodifiableSortedMap(findings.firstInvalid);
    }

    public long outliers() {
        return findings.outliers;
    }

    public List<String> worstOrigins() {
        return findings.origins.worst(Breakdown.MOST_ROWS).stream()
                .map(entry -> entry.origin)
                .collect(Collectors.toList());
    }

    public long outOfOrderRecords() {
        return findings.behind.countAbove(0);
    }

    public double outOfOrderShare() {
        return shareOf(outOfOrderRecords());
    }

    public Duration behindAt(double percentile) {
        checkArgument(percentile >= 0 && percentile <= 100, "percentile must be from 0 to 100, but is %s", percentile);
        require(verdict.hasDistances);
        return Duration.ofMillis(findings.behind.atPercentile(percentile));
    }

    public Duration maxBehind() {
        require(verdict.hasDistances);
        return Duration.ofMillis(findings.behind.max());
    }

    public long lateRecords() {
        return lateRecords(findings.declaredLag);
    }

    public double lateShare() {
        return shareOf(lateRecords());
    }

    public long lateRecords(Duration lag) {
        checkArgument(!lag.isNegative(), "lag cannot be negative, but is %s", lag);
        if (lag.equals(findings.declaredLag)) {
            return findings.late;
        }
        return lag.compareTo(Duration.ofMillis(Lags.LONGEST)) == 0
                ? overAYearBehind()
                : findings.behind.countAbove(Collections.min(Arrays.asList(lag, Duration.ofMillis(Long.MAX_VALUE)))
                        .toMillis());
    }

    long overAYearBehind() {
        return firstHalf.overAYearBehind() + secondHalf.overAYearBehind();
    }

    public Duration timeCovered() {
        return Duration.ofMillis(findings.order.progress());
    }

    public double lateShare(Duration lag) {
        return shareOf(lateRecords(lag));
    }

    public Advice advice(double shareKept) {
        checkArgument(shareKept >= 0 && shareKept <= 1, "shareKept must be from 0 to 1, but is %s", shareKept);
        require(hasAdvice());
        return new Advice(firstHalf, secondHalf, shareKept);
    }

    private double shareOf(long count) {
        require(verdict.hasDistances);
        return (double) count / findings.right();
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

    public void writeHtml(Path file) throws IOException {
        Files.write(
                file,
                HtmlPage.of(new Summary(this, findings, verdict), findings.timeline)
                        .getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String toString() {
        return TextTable.of(new Summary(this, findings, verdict));
    }
}
