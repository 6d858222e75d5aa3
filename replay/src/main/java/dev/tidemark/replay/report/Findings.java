package dev.tidemark.replay.report;

import dev.tidemark.internal.report.Origins;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a replay counts under the declared settings. It is filled in once, and then only read. */
final class Findings {
    private static final int REASONS_KEPT = 5;

    final String member;
    final Duration declaredLag;
    final boolean numbersLines;
    final Distances behind = new Distances();
    final SortedMap<Long, String> firstInvalid = new TreeMap<>();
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
    long late;
    long beyondClock;
    long beyondStamp;
    long unset;

    Findings(String member, Duration declaredLag, boolean numbersLines) {
        this.member = member;
        this.declaredLag = declaredLag;
        this.numbersLines = numbersLines;
    }

    long valid() {
        return records - invalid;
    }

    boolean hasUsableTimes() {
        return valid() > beyondClock;
    }

    long right() {
        return valid() - outliers;
    }

    PartitionCounts addPartition(String name) {
        PartitionCounts counts = new PartitionCounts(name);
        partitions.add(counts);
        return counts;
    }

    /** The offset is from the highest right time before the record: below zero if that is behind. */
    void onRight(PartitionCounts partition, Read read, long offset) {
        long millisBehind = Math.max(0, -offset);
        behind.add(millisBehind);
        Timeline.Column column = timeline.columnOf(read.position);
        column.lags.add(millisBehind);
        if (millisBehind > declaredLag.toMillis()) {
            late++;
            partition.late++;
            column.late.add(offset);
            blame(partition, read, millisBehind, 0);
        } else {
            column.onTime.add(offset);
        }
        if (partitions.size() == 1) {
            interleaving.add(read.time, -millisBehind);
        }
    }

    void onOutlier(PartitionCounts partition, Read read, long ahead) {
        outliers++;
        partition.outliers++;
        timeline.columnOf(read.position).outliers.add(ahead);
        blame(partition, read, ahead, 1);
        if (partitions.size() == 1) {
            interleaving.add(read.time, ahead);
        }
    }

    private void blame(PartitionCounts partition, Read read, long distance, int asOutliers) {
        partition.furthest = Math.max(partition.furthest, distance);
        if (read.origin != null) {
            origins.add(read.origin, distance, 1).outliers += asOutliers;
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
