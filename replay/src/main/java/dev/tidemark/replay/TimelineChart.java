package dev.tidemark.replay;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** Event time against arrival order, with late records and outliers. */
final class TimelineChart {
    private static final String LEGEND = "<div class=\"legend\"><span class=\"record\">&#9679; records</span> "
            + "<span class=\"late\">&#9679; late</span> "
            + "<span class=\"outlier\">&#9632; outliers</span> Times beyond the scale are drawn on its edge.</div>\n";
    private static final long[] TICK_SECONDS = {1, 2, 5, 10, 20, 60, 120, 300, 600, 1200, 3600, 7200, 21_600, 86_400};
    private static final int TICKS = 4;
    private static final long DAY = 86_400_000;

    private final Plot plot = new Plot("Event time against arrival order", "record", "late", "outlier");
    private final long bottom;
    private final long top;

    private TimelineChart(Extent times) {
        long margin = Math.max(1000, (times.max - times.min) / 12);
        bottom = times.min - margin;
        top = times.max + margin;
    }

    static String of(Timeline timeline, long records) {
        List<Timeline.Column> columns = timeline.columns();
        TimelineChart chart = new TimelineChart(usualTimes(columns));
        chart.addTicks(records);
        for (int i = 0; i < columns.size(); i++) {
            chart.draw(columns.get(i), (double) timeline.firstPositionOf(i) / records);
        }
        return chart.plot.toHtml() + LEGEND;
    }

    /** The times that counted, without those of a clock stuck in 1970, which would flatten all the others. */
    private static Extent usualTimes(List<Timeline.Column> columns) {
        long[] times = columns.stream()
                .map(column -> column.onTime)
                .filter(extent -> !extent.isEmpty())
                .flatMapToLong(extent -> LongStream.of(extent.min, extent.max))
                .sorted()
                .toArray();
        long median = times[times.length / 2];
        Extent usual = new Extent();
        Arrays.stream(times)
                .filter(time -> Math.abs(time - median) <= 10 * Lags.LONGEST)
                .forEach(usual::add);
        return usual;
    }

    private void addTicks(long records) {
        LongStream.rangeClosed(0, TICKS / 2)
                .map(tick -> Math.max(1, records * tick / (TICKS / 2)))
                .distinct()
                .forEach(position -> plot.xTick((double) position / records, Summary.count(position)));
        long wanted = (top - bottom) / (TICKS + 2);
        long step = Arrays.stream(TICK_SECONDS)
                .map(seconds -> seconds * 1000)
                .filter(round -> round >= wanted)
                .findFirst()
                .orElse((wanted / DAY + 1) * DAY);
        DateTimeFormatter format = DateTimeFormatter.ofPattern(
                        step >= DAY ? "uuuu-MM-dd" : top - bottom > DAY ? "MM-dd HH:mm" : "HH:mm:ss", Locale.ROOT)
                .withZone(ZoneOffset.UTC);
        for (long time = (Math.floorDiv(bottom, step) + 1) * step; time < top; time += step) {
            plot.yTick(y(time), format.format(Instant.ofEpochMilli(time)));
        }
    }

    private void draw(Timeline.Column column, double x) {
        if (!column.onTime.isEmpty()) {
            plot.segment("record", x, y(column.onTime.min), x, y(column.onTime.max));
        }
        dots("late", x, column.late);
        dots("outlier", x, column.outliers);
    }

    private void dots(String style, double x, Extent times) {
        if (!times.isEmpty()) {
            LongStream.of(times.min, times.max).distinct().forEach(time -> plot.dot(style, x, y(time)));
        }
    }

    private double y(long time) {
        return ((double) time - (double) bottom) / (double) (top - bottom);
    }
}
