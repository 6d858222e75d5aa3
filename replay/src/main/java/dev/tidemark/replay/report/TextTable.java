package dev.tidemark.replay.report;

import java.util.StringJoiner;

/** The report as plain text. */
final class TextTable {
    private TextTable() {}

    static String of(Summary summary) {
        StringJoiner lines = new StringJoiner(System.lineSeparator());
        lines.add(summary.title());
        summary.counts().forEach((label, value) -> lines.add(row(label, value, "")));
        if (summary.hasAdvice()) {
            summary.distances().forEach((label, value) -> lines.add(row(label, value, "")));
            lines.add("").add(row("maxLag", "behind it", "share"));
            summary.rows().forEach(cells -> lines.add(row(cells.get(0), cells.get(1), cells.get(2))));
            lines.add("");
            summary.advice().forEach((label, value) -> lines.add(String.format("  %-19s %s", label, value)));
            lines.add("");
            summary.trust().forEach(lines::add);
            lines.add("").add(Summary.UPPER_BOUND);
        }
        summary.breakdowns().forEach(table -> add(table, lines));
        if (!summary.notes().isEmpty()) {
            lines.add("");
        }
        summary.notes().forEach(lines::add);
        return lines.toString();
    }

    private static void add(Breakdown table, StringJoiner lines) {
        int width = table.rows.stream().mapToInt(cells -> cells.get(0).length()).reduce(12, Math::max);
        String format = "  %-" + width + "s %11s %10s %10s %11s";
        lines.add("").add(table.title).add(String.format(format, table.header.toArray()));
        table.rows.forEach(cells -> lines.add(String.format(format, cells.toArray())));
    }

    private static String row(String label, String first, String second) {
        return String.format("  %-20s%12s %10s", label, first, second).replaceFirst(" +$", "");
    }
}
