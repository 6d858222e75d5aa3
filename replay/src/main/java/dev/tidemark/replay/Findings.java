package dev.tidemark.replay;

import dev.tidemark.internal.report.ReadObserver;
import java.time.Duration;
import java.util.SortedMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** What a replay counts under the declared settings. It is filled in once, and then only read. */
final class Findings implements ReadObserver {
    private static final int REASONS_KEPT = 5;

    final String member;
    final Duration declaredLag;
    final Histogram behind = new Histogram(3);
    final SortedMap<Long, String> firstInvalid = new TreeMap<>();
    final Lags lags;
    final Timeline timeline = new Timeline();

    private final long declaredMillis;

    long records;
    long invalid;
    long ambiguous;
    long outliers;
    long beyondClock;
    long maxBehind;

    Findings(String member, Duration declaredLag) {
        this.member = member;
        this.declaredLag = declaredLag;
        this.declaredMillis = declaredLag.toMillis();
        this.lags = new Lags(declaredMillis);
    }

    long valid() {
        return records - invalid;
    }

    boolean hasUsableTimes() {
        return valid() > beyondClock;
    }

    void onRecord(long position, long time, long millisBehind, boolean isOutlier) {
        behind.recordValue(millisBehind);
        maxBehind = Math.max(maxBehind, millisBehind);
        Timeline.Column column = timeline.columnOf(position);
        if (isOutlier) {
            outliers++;
            column.outliers.add(time);
        } else {
            (millisBehind > declaredMillis ? column.late : column.onTime).add(time);
        }
    }

    @Override
    public void onInvalid(String reason, Outcome outcome) {
        if (++invalid <= REASONS_KEPT) {
            firstInvalid.put(records, reason);
        }
    }

    @Override
    public void onAmbiguousTime(long earlier) {
        ambiguous++;
    }
}
