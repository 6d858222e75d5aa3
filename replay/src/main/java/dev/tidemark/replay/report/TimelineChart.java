package dev.tidemark.replay.report;

import dev.tidemark.internal.text.DurationText;
import java.util.List;
import java.util.stream.LongStream;

/** How far behind or ahead records are, against arrival order. The scale is logarithmic on both sides of zero. */
final class TimelineChart {
    private static final String LEGEND = "<div class=\"legend\"><span class=\"record\">&#9679; within maxLag</span> "
            + "<span class=\"late\">&#9679; late</span> <span class=\"outlier\">&#9632; outliers</span> "
            + "Above zero, a record is ahead of the newest time before it.</div>\n";

    private static final long[] TICKS = {
        10, 100, 1000, 10_000, 60_000, 600_000, 3_600_000, 86_400_000, 30 * 86_400_000L, 3650 * 86_400_000L
    };

    /** Labels that are nearer than this share of the height would touch. */
    private static final double LABEL_HEIGHT = 0.09;

    private final Plot plot = new Plot("How far behind or ahead records are", "record", "late", "outlier");
    private final double bottom;
    private final double top;

    private TimelineChart(Extent offsets) {
        bottom = scale(Math.min(-TICKS[1], offsets.min)) - 0.5;
        top = scale(Math.max(TICKS[1], offsets.max)) + 0.5;
    }

    static String of(Timeline timeline, long records) {
        List<Timeline.Column> columns = timeline.columns();
        Extent all = new Extent();
        for (Timeline.Column column : columns) {
            all.add(column.onTime);
            all.add(column.late);
            all.add(column.outliers);
        }
        TimelineChart chart = new TimelineChart(all);
        chart.addTicks(records);
        for (int i = 0; i < columns.size(); i++) {
            chart.draw(columns.get(i), (double) timeline.firstPositionOf(i) / records);
        }
        return chart.plot.toHtml() + LEGEND;
    }

    private void addTicks(long records) {
        LongStream.of(1, Math.max(1, records / 2), records)
                .distinct()
                .forEach(position -> plot.xTick((double) position / records, Summary.count(position)));
        plot.yTick(y(0), "0");
        for (int sign : new int[] {-1, 1}) {
            double last = y(0);
            for (long tick : TICKS) {
                double y = y(sign * tick);
                if (y >= 0 && y <= 1 && Math.abs(y - last) >= LABEL_HEIGHT) {
                    plot.yTick(y, (sign < 0 ? "&minus;" : "+") + DurationText.exactly(tick));
                    last = y;
                }
            }
        }
    }

    private void draw(Timeline.Column column, double x) {
        if (!column.onTime.isEmpty()) {
            plot.segment("record", x, y(column.onTime.min), x, y(column.onTime.max));
        }
        dots("late", x, column.late);
        dots("outlier", x, column.outliers);
    }

    private void dots(String style, double x, Extent offsets) {
        if (!offsets.isEmpty()) {
            LongStream.of(offsets.min, offsets.max).distinct().forEach(offset -> plot.dot(style, x, y(offset)));
        }
    }

    private double y(long offset) {
        return (scale(offset) - bottom) / (top - bottom);
    }

    private static double scale(long offset) {
        return Math.copySign(Math.log1p(Math.abs(offset / 100.0)), (double) offset);
    }
}
