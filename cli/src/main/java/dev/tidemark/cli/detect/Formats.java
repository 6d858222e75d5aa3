package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.AfterKey;
import dev.tidemark.cli.input.CsvFormat;
import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.JsonFormat;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.LogFormat;
import dev.tidemark.cli.input.WithJsonInText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The formats that a dump could be in, the likeliest first. */
final class Formats {
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');
    private static final Pattern DIGITS_OF_A_TIME = Pattern.compile("\\d{6}|\\d:\\d\\d|\\d[-/.]\\d+[-/.]\\d");
    private static final int LINES_LOOKED_AT = 200;

    /** A title may be this many lines long. */
    private static final int LAST_HEADER_LINE = 30;

    private Formats() {}

    static List<Format> candidates(List<Line> all, Hints hints) {
        List<Line> head = all.subList(0, Math.min(all.size(), LINES_LOOKED_AT));
        if (hints.regex() != null) {
            return List.of(LogFormat.of(hints.regex()));
        }
        boolean looksLikeJson = 3 * head.stream().filter(JsonFormat::fits).count() > head.size();
        if (hints.kind() == Hints.Kind.JSON || (hints.kind() == null && looksLikeJson)) {
            return List.of(new WithJsonInText(new JsonFormat()));
        }
        List<Format> formats = new ArrayList<>(ofText(head, hints));
        if (head.stream().anyMatch(line -> line.isFromKafka() && line.text().contains("\t"))) {
            formats.addAll(ofText(head.stream().map(AfterKey::message).toList(), hints).stream()
                    .map(AfterKey::new)
                    .toList());
        }
        if (hints.kind() != Hints.Kind.CSV) {
            formats.add(LogFormat.anywhere());
        }
        return formats;
    }

    private static List<Format> ofText(List<Line> head, Hints hints) {
        List<Split> splits = hints.kind() == Hints.Kind.LOG
                ? List.of()
                : SEPARATORS.stream()
                        .map(separator -> Split.of(separator, head))
                        .sorted(Comparator.comparingLong(split -> -split.evidence()))
                        .toList();
        List<Format> formats = new ArrayList<>();
        splits.forEach(split -> split.header(head)
                .ifPresent(header -> formats.add(new WithJsonInText(CsvFormat.withHeader(split.separator, header)))));
        // Before CSV without a header, which would cut the milliseconds off 10:15:30,250.
        if (hints.kind() != Hints.Kind.CSV) {
            formats.add(LogFormat.usual());
        }
        splits.stream()
                .limit(1)
                .forEach(split -> formats.add(new WithJsonInText(CsvFormat.withoutHeader(split.separator))));
        return formats;
    }

    /** How one separator cuts the lines: most into {@code width} cells. */
    private record Split(char separator, List<List<String>> rows, int width) {
        static Split of(char separator, List<Line> head) {
            CsvFormat format = CsvFormat.withoutHeader(separator);
            List<List<String>> rows = head.stream()
                    .map(line -> format.cells(line.text()).orElse(List.of()))
                    .toList();
            // In a short file, a title can have more lines than the table.
            Map<Integer, Long> counts = rows.stream()
                    .skip(rows.size() / 2)
                    .map(List::size)
                    .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
            Comparator<Map.Entry<Integer, Long>> byCount = Map.Entry.comparingByValue();
            return new Split(
                    separator,
                    rows,
                    Collections.max(counts.entrySet(), byCount.thenComparing(Map.Entry::getKey))
                            .getKey());
        }

        long evidence() {
            return width < 2
                    ? 0
                    : rows.stream().filter(row -> row.size() == width).count();
        }

        /** The fullest row of names above the data. A title may have as many cells, but most of them are empty. */
        Optional<Line> header(List<Line> head) {
            Line header = null;
            long mostNames = width / 2L + 1;
            for (int i = 0;
                    i < Math.min(rows.size(), LAST_HEADER_LINE) && !head.get(i).isFromKafka();
                    i++) {
                List<String> row = rows.get(i);
                long names = row.stream().filter(cell -> !cell.isEmpty()).count();
                if (isData(i) && (header != null || (isData(i + 1) && isData(i + 2)))) {
                    break;
                }
                if (!isData(i) && row.size() >= filledWidth() && names >= mostNames) {
                    header = head.get(i);
                    mostNames = names;
                }
            }
            return Optional.ofNullable(header);
        }

        /** Some programs end each row with a separator, but not the header. */
        private int filledWidth() {
            boolean isLastFilled = rows.stream()
                    .anyMatch(row -> row.size() == width
                            && width > 0
                            && !row.get(width - 1).isEmpty());
            return isLastFilled ? width : width - 1;
        }

        private boolean isData(int row) {
            return row < rows.size()
                    && rows.get(row).stream().filter(cell -> !cell.isEmpty()).count() > width / 2
                    && rows.get(row).stream()
                            .anyMatch(cell -> DIGITS_OF_A_TIME.matcher(cell).find());
        }
    }
}
