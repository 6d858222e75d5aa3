package dev.tidemark.replay.report;

import dev.tidemark.internal.report.Origins;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** What a replay counts under the declared settings. It is filled in once, and then only read. */
final class Findings {
    private static final int REASONS_KEPT = 5;

    final String member;
    final Duration declaredLag;
    final boolean numbersLines;
    final Histogram behind = new Histogram(3);
    final SortedMap<Long, String> firstInvalid = new TreeMap<>();
    final Lags lags;
    final Timeline timeline = new Timeline();
    final InterleavingDetector interleaving = new InterleavingDetector();
    final SampleOrder order = new SampleOrder();
    final Origins origins = new Origins();
    final List<PartitionCounts> partitions = new ArrayList<>();

    long records;
    long invalid;
    long repaired;
    long ambiguous;
    long outliers;
    long beyondClock;
    long unset;
    long maxBehind;

    Findings(String member, Duration declaredLag, boolean numbersLines) {
        this.member = member;
        this.declaredLag = declaredLag;
        this.numbersLines = numbersLines;
        this.lags = new Lags(declaredLag.toMillis());
    }

    long valid() {
        return records - invalid;
    }

    boolean hasUsableTimes() {
        return valid() > beyondClock;
    }

    /** The offset is from the newest time that counts: below zero for a record that is behind. */
    void onRecord(long position, long time, long offset, boolean counts) {
        long millisBehind = Math.max(0, -offset);
        behind.recordValue(millisBehind);
        lags.tallyAtWorst(millisBehind);
        maxBehind = Math.max(maxBehind, millisBehind);
        Timeline.Column column = timeline.columnOf(position);
        (millisBehind > declaredLag.toMillis() ? column.late : column.onTime).add(counts ? offset : 0);
        if (partitions.size() == 1) {
            interleaving.add(time, -millisBehind);
        }
    }

    void onOutliers(long position, long time, long ahead, long count) {
        outliers += count;
        timeline.columnOf(position).outliers.add(ahead);
        for (long i = 0; i < count && partitions.size() == 1; i++) {
            interleaving.add(time, ahead);
        }
    }

    void onInvalid(long number, String reason, @Nullable String origin) {
        if (++invalid <= REASONS_KEPT) {
            firstInvalid.put(number, reason);
        }
        blameInvalid(origin);
    }

    void blameInvalid(@Nullable String origin) {
        if (origin != null) {
            origins.add(origin, declaredLag.toMillis(), 1).invalid++;
        }
    }

    /** One partition's valid records. */
    static final class PartitionCounts {
        final String name;
        long records;
        long late;
        long outliers;
        long furthest;

        PartitionCounts(String name) {
            this.name = name;
        }
    }
}
