package dev.tidemark.replay;

import java.util.ArrayList;
import java.util.List;

/** Event time against arrival order, in a bounded number of columns. When they run out, neighbours merge. */
final class Timeline {
    private static final int MAX_COLUMNS = 600;

    private final List<Column> columns = new ArrayList<>();
    private Column current = new Column();
    private long recordsPerColumn = 1;
    private long closedAt;
    private long watermark = Long.MIN_VALUE;

    Column current() {
        return current;
    }

    List<Column> columns() {
        return columns;
    }

    boolean isFullAt(long records) {
        return records - closedAt == recordsPerColumn;
    }

    void closeColumn(long records, long slowestWatermark) {
        // A partition that appears late does not take Flink's watermark back either.
        watermark = Math.max(watermark, slowestWatermark);
        current.watermark = watermark;
        current.lastPosition = records;
        closedAt = records;
        columns.add(current);
        current = new Column();
        if (columns.size() == MAX_COLUMNS) {
            for (int i = 0; i < MAX_COLUMNS / 2; i++) {
                columns.set(i, columns.get(2 * i + 1).absorb(columns.get(2 * i)));
            }
            columns.subList(MAX_COLUMNS / 2, MAX_COLUMNS).clear();
            recordsPerColumn *= 2;
        }
    }

    void finish(long records, long slowestWatermark) {
        if (records > closedAt) {
            closeColumn(records, slowestWatermark);
        }
    }

    /** Some records that arrived one after another. */
    static final class Column {
        final Extent counted = new Extent();
        /** Records that did not count when they came: outliers, and those that follow a real gap. */
        final Extent waiting = new Extent();

        final Extent late = new Extent();
        final Extent outliers = new Extent();
        long watermark;
        long lastPosition;

        void addOnTime(long timestamp, boolean hasCounted) {
            (hasCounted ? counted : waiting).add(timestamp);
        }

        private Column absorb(Column earlier) {
            counted.add(earlier.counted);
            waiting.add(earlier.waiting);
            late.add(earlier.late);
            outliers.add(earlier.outliers);
            return this;
        }
    }
}
