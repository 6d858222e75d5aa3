package dev.tidemark.replay.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The report as one page, with no scripts and nothing to fetch. */
final class HtmlPage {
    private final StringBuilder html = new StringBuilder();

    private HtmlPage() {}

    static String of(Summary summary, Timeline timeline) throws IOException {
        HtmlPage page = new HtmlPage();
        page.html
                .append("<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")
                .append(
                        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">");
        page.element("title", summary.title());
        page.html.append("<style>").append(style()).append("</style>\n");
        page.element("h1", summary.title());
        if (summary.hasAdvice()) {
            page.cards("advice", summary.advice());
            summary.trust().forEach(line -> page.element("p", line));
        }
        page.cards("counts", summary.counts());
        if (summary.hasAdvice()) {
            page.cards("distances", summary.distances());
            page.charts(summary, timeline);
            page.element("p", Summary.UPPER_BOUND);
        }
        for (Breakdown breakdown : summary.breakdowns()) {
            page.element("h2", breakdown.title);
            page.table(breakdown.header, breakdown.rows);
        }
        summary.notes().forEach(note -> page.element("p", note));
        return page.html.append("</html>\n").toString();
    }

    private void charts(Summary summary, Timeline timeline) {
        html.append("<div class=\"pair\"><section>");
        element("h2", "Late share against lag");
        html.append(LateShareChart.of(summary)).append("</section><section>");
        element("h2", "Records behind each lag");
        table(Arrays.asList("maxLag", "Behind it", "Share"), summary.rows());
        html.append("</section></div>");
        element("h2", "How far behind or ahead records are, in order of arrival");
        html.append(TimelineChart.of(timeline, summary.records()));
    }

    private void cards(String kind, Map<String, String> values) {
        html.append("<dl class=\"").append(kind).append("\">");
        values.forEach((label, value) -> {
            html.append("<div>");
            element("dt", label);
            element("dd", value);
            html.append("</div>");
        });
        html.append("</dl>\n");
    }

    private void table(List<String> header, List<List<String>> rows) {
        html.append("<table>");
        row("th", header);
        rows.forEach(cells -> row("td", cells));
        html.append("</table>");
    }

    private void row(String tag, List<String> cells) {
        html.append("<tr>");
        cells.forEach(cell -> element(tag, cell));
        html.append("</tr>\n");
    }

    /** The only way in for text that may be the user's. It is never put in an attribute. */
    private void element(String tag, String text) {
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        html.append('<')
                .append(tag)
                .append('>')
                .append(escaped)
                .append("</")
                .append(tag)
                .append('>');
    }

    private static String style() throws IOException {
        InputStream css = requireNonNull(HtmlPage.class.getResourceAsStream("report.css"));
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(css, UTF_8))) {
            return reader.lines().collect(Collectors.joining("\n"));
        }
    }
}
