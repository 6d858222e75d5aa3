package dev.tidemark.replay;

import dev.tidemark.stream.ReadObserver;
import dev.tidemark.stream.WatermarkObserver;
import java.time.Duration;
import java.util.SortedMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** What a replay counts under the declared settings. It is filled in once, and then only read. */
final class Findings implements ReadObserver, WatermarkObserver {
    private static final int REASONS_KEPT = 5;

    final String member;
    final Duration declaredLag;
    final Histogram behind = new Histogram(3);
    final SortedMap<Long, String> firstInvalid = new TreeMap<>();
    final Ladder ladder = new Ladder();
    final Timeline timeline = new Timeline();

    long records;
    long invalid;
    long ambiguous;
    long late;
    long outliers;
    long beyondClock;
    long maxBehind;

    Findings(String member, Duration declaredLag) {
        this.member = member;
        this.declaredLag = declaredLag;
    }

    long valid() {
        return records - invalid;
    }

    double shareOf(long count) {
        return count == 0 ? 0 : (double) count / valid();
    }

    void noteBehind(long millis) {
        behind.recordValue(millis);
        maxBehind = Math.max(maxBehind, millis);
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

    @Override
    public void onLate(long timestamp, long millisBehind) {
        late++;
        timeline.current().late.add(timestamp);
    }

    @Override
    public void onOutlier(long timestamp, long aheadOfLaterRecord) {
        outliers++;
        timeline.current().outliers.add(timestamp);
    }

    @Override
    public void onBeyondClock(long timestamp, long aheadOfClock, long run) {
        beyondClock++;
        onOutlier(timestamp, aheadOfClock);
    }
}
