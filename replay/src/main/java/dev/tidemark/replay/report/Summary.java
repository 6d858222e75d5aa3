package dev.tidemark.replay.report;

import dev.tidemark.internal.text.DurationText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The report's words and figures, which the text table and the page both show. None of it is escaped. */
final class Summary {
    static final String UPPER_BOUND =
            "\"Behind\" is an upper bound on what a window drops: the window may still be open.";

    private static final int LAGS_IN_TABLE = 6;

    private final Report report;
    private final Findings findings;
    private final Verdict verdict;

    Summary(Report report, Findings findings, Verdict verdict) {
        this.verdict = verdict;
        this.report = report;
        this.findings = findings;
    }

    String title() {
        return "Lag report for " + findings.member;
    }

    /** Without advice, the lags and the charts are left out too, since they would be read as such. */
    boolean hasAdvice() {
        return report.hasAdvice();
    }

    long records() {
        return findings.records;
    }

    Duration declaredLag() {
        return findings.declaredLag;
    }

    double lateShare(Duration lag) {
        return report.lateShare(lag);
    }

    Map<String, String> counts() {
        Map<String, String> counts = new LinkedHashMap<>();
        counts.put("Records", count(report.records()));
        counts.put("Invalid", count(report.invalidRecords()));
        counts.put("Outliers", count(report.outliers()));
        if (verdict.hasDistances) {
            counts.put("Out of order", percent(report.outOfOrderShare()));
            counts.put("Time covered", DurationText.roughly(report.timeCovered().toMillis()));
        }
        return counts;
    }

    Map<String, String> distances() {
        Map<String, String> distances = new LinkedHashMap<>();
        for (String percentile : Arrays.asList("50", "99", "99.9")) {
            distances.put(
                    "Behind at p" + percentile,
                    DurationText.roughly(
                            report.behindAt(Double.parseDouble(percentile)).toMillis()));
        }
        distances.put("Behind at most", DurationText.atMost(report.maxBehind().toMillis()));
        return distances;
    }

    Map<String, String> advice() {
        Map<String, String> advice = new LinkedHashMap<>();
        aims().forEach((aim, found) -> advice.put("To keep " + aim, attribute(found.lag)));
        return advice;
    }

    /** No share is claimed that the records which no lag keeps would spoil. */
    private Map<String, Advice> aims() {
        Map<String, Advice> aims = new LinkedHashMap<>();
        long leftOut = report.overAYearBehind();
        if (100 * leftOut <= findings.right()) {
            aims.put("99%", report.advice(0.99));
        }
        if (1000 * leftOut <= findings.right()) {
            aims.put("99.9%", report.advice(0.999));
        }
        aims.put(leftOut == 0 ? "all" : "all but " + count(leftOut), report.advice(1));
        return aims;
    }

    /** How far the advice can be trusted. */
    List<String> trust() {
        List<String> lines = new ArrayList<>();
        aims().forEach((aim, advice) -> lines.add(String.format(
                "For %s, the first half gives %s, which loses %s of the second.%s",
                aim,
                DurationText.exactly(advice.lagOfFirstHalf.toMillis()),
                percent(advice.lostInSecondHalf),
                !advice.needsLongerSample()
                        ? ""
                        : " A longer sample is needed"
                                + (advice.isSampleTooSmall()
                                        ? ", of at least " + count(advice.recordsNeeded) + " records."
                                        : ", since the halves disagree."))));
        return lines;
    }

    /** The declared lag, and the round ones up to one past both it and the lag that keeps all. */
    List<Duration> lags() {
        Duration enough = Collections.max(Arrays.asList(report.advice(1).lag, declaredLag()));
        TreeSet<Duration> lags = new TreeSet<>(Collections.singleton(declaredLag()));
        for (Duration lag : Lags.ROUND) {
            lags.add(lag);
            if (lag.compareTo(enough) > 0) {
                break;
            }
        }
        return new ArrayList<>(lags);
    }

    /** Lag, records behind it, and their share: for the declared lag, none, and the last few up to the advice. */
    List<List<String>> rows() {
        List<Duration> lags = lags();
        int end = lags.indexOf(report.advice(1).lag) + 1;
        Set<Duration> shown = new TreeSet<>(lags.subList(Math.max(0, end - LAGS_IN_TABLE), end));
        shown.addAll(Arrays.asList(Duration.ZERO, declaredLag()));
        return shown.stream()
                .map(lag -> Arrays.asList(
                        DurationText.exactly(lag.toMillis()) + (lag.equals(declaredLag()) ? " (declared)" : ""),
                        count(report.lateRecords(lag)),
                        percent(report.lateShare(lag))))
                .collect(Collectors.toList());
    }

    List<Breakdown> breakdowns() {
        return Breakdown.of(findings);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!hasAdvice()) {
            notes.add(verdict.whyNoAdvice);
        }
        if (verdict.hasDistances && findings.partitions.size() == 1 && findings.interleaving.isLikely()) {
            notes.add("The records lie in bands, each at its own distance behind. One possible cause is interleaved"
                    + " partitions: a source has a watermark for each, and would need far less lag. If so, say which"
                    + " partition each record is from. Producers whose clocks or delays differ look the same.");
        }
        report.firstInvalid()
                .forEach((position, reason) -> notes.add(
                        (findings.numbersLines ? "Line " : "Record ") + count(position) + " is invalid. " + reason));
        addIfAny(notes, findings.invalid - report.firstInvalid().size(), "Invalid besides these: %s.");
        addIfAny(notes, findings.repaired, "Invalid, and given the source's timestamp instead: %s.");
        addIfAny(
                notes,
                findings.beyondClock,
                "Far ahead of this machine's clock, and so never counted: %s. If that is most records, check zone,"
                        + " or raise maxAhead.");
        addIfAny(notes, findings.beyondStamp, "Over a minute ahead of their source timestamps, and so outliers: %s.");
        addIfAny(
                notes,
                findings.unset < findings.valid() ? findings.unset : 0,
                "0 or in 1970, as from a field or a clock that was not set: %s of " + count(findings.valid()) + ".");
        addIfAny(notes, report.overAYearBehind(), "More than a year behind, and left out of the advice: %s.");
        addIfAny(
                notes,
                findings.ambiguous,
                "In the hour that repeats when daylight saving ends, and read as its first pass: %s.");
        return notes;
    }

    private static void addIfAny(List<String> notes, long records, String note) {
        if (records > 0) {
            notes.add(String.format(note, count(records)));
        }
    }

    private static String attribute(Duration lag) {
        return "maxLag = \"" + DurationText.asAttribute(lag.toMillis()) + "\"";
    }

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Three significant digits, so that one record in a billion does not show as none. */
    static String percent(double share) {
        return new BigDecimal(share * 100, new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }
}
