package dev.tidemark.replay.report;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A chart whose coordinates run from 0 to 1, rightward and upward. The drawing stretches to any width, while labels are
 * HTML and strokes do not scale, so both keep their size on a phone. Its labels are our own numbers, never user text.
 */
final class Plot {
    private final String description;
    private final Map<String, StringBuilder> pathsByStyle = new LinkedHashMap<>();
    private final StringBuilder labels = new StringBuilder();

    /** Styles are drawn in the order given. */
    Plot(String description, String... styles) {
        this.description = description;
        path("grid");
        Arrays.stream(styles).forEach(this::path);
    }

    void xTick(double x, String label) {
        segment("grid", x, 0, x, 1);
        label("x", "left", x, label);
    }

    void yTick(double y, String label) {
        segment("grid", 0, y, 1, y);
        label("y", "top", 1 - y, label);
    }

    /** A label above the chart. */
    void flag(double x, String label) {
        label("flag", "left", x, label);
    }

    void dot(String style, double x, double y) {
        segment(style, x, y, x, y);
    }

    void segment(String style, double fromX, double fromY, double toX, double toY) {
        path(style).append('M').append(point(fromX, fromY)).append('L').append(point(toX, toY));
    }

    /** Continues the style's one line. */
    void lineTo(String style, double x, double y) {
        StringBuilder path = path(style);
        path.append(path.length() == 0 ? 'M' : 'L').append(point(x, y));
    }

    String toHtml() {
        StringBuilder html = new StringBuilder(
                "<div class=\"plot\"><svg viewBox=\"0 0 1000 1000\" preserveAspectRatio=\"none\" role=\"img\" aria-label=\""
                        + description + "\">");
        pathsByStyle.forEach((style, path) -> html.append("<path class=\"" + style + "\" d=\"" + path + "\"/>"));
        return html.append("</svg>").append(labels).append("</div>\n").toString();
    }

    private StringBuilder path(String style) {
        return pathsByStyle.computeIfAbsent(style, unused -> new StringBuilder());
    }

    private void label(String style, String side, double position, String text) {
        labels.append(String.format(
                Locale.ROOT, "<span class=\"%s\" style=\"%s:%.1f%%\">%s</span>", style, side, 100 * position, text));
    }

    /** What lies outside is drawn on the edge. */
    private static String point(double x, double y) {
        return String.format(Locale.ROOT, "%.1f %.1f", 1000 * x, 1000 * (1 - Math.max(0, Math.min(1, y))));
    }
}
