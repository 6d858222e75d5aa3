package dev.tidemark.replay.report;

import java.util.ArrayList;
import java.util.List;

/** Records against arrival order, in a bounded number of columns. When they run out, neighbours merge. */
final class Timeline {
    private static final int MAX_COLUMNS = 600;

    private final List<Column> columns = new ArrayList<>();

    /** Each column holds 2 to this power of records. */
    private int shift;

    /** Positions count from 1, and may come in any order. */
    Column columnOf(long position) {
        while ((position - 1) >> shift >= MAX_COLUMNS) {
            mergeNeighbours();
        }
        int index = (int) ((position - 1) >> shift);
        while (columns.size() <= index) {
            columns.add(new Column());
        }
        return columns.get(index);
    }

    List<Column> columns() {
        return columns;
    }

    /** The lags that the first or the second half of the columns need. */
    Lags half(boolean isFirst) {
        int middle = columns.size() / 2;
        Lags lags = new Lags();
        (isFirst ? columns.subList(0, middle) : columns.subList(middle, columns.size()))
                .forEach(column -> lags.add(column.lags));
        return lags;
    }

    long firstPositionOf(int column) {
        return ((long) column << shift) + 1;
    }

    private void mergeNeighbours() {
        List<Column> narrow = new ArrayList<>(columns);
        columns.clear();
        shift++;
        for (int i = 0; i < narrow.size(); i++) {
            if (i % 2 == 0) {
                columns.add(narrow.get(i));
            } else {
                columns.get(i / 2).absorb(narrow.get(i));
            }
        }
    }

    /** Some records that arrived one after another. */
    static final class Column {
        final Extent onTime = new Extent();
        final Extent late = new Extent();
        final Extent outliers = new Extent();
        final Lags lags = new Lags();

        private void absorb(Column other) {
            onTime.add(other.onTime);
            late.add(other.late);
            outliers.add(other.outliers);
            lags.add(other.lags);
        }
    }
}
