package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.CsvFormat;
import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.WithJsonInText;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How one separator cuts a dump's first lines: most into {@code width} cells. */
record Cells(char separator, List<Line> head, List<List<String>> rows, int width) {
    private static final Pattern DIGITS_OF_A_TIME = Pattern.compile("\\d{6}|\\d:\\d\\d|\\d[-/.]\\d+[-/.]\\d");

    /** A title may be this many lines long. */
    private static final int LAST_HEADER_LINE = 30;

    static Cells of(char separator, List<Line> head) {
        List<List<String>> rows =
                head.stream().map(line -> cut(separator, line.text())).toList();
        // In a short file, a title can have more lines than the table.
        Map<Integer, Long> counts =
                rows.stream().skip(rows.size() / 2).collect(Collectors.groupingBy(List::size, Collectors.counting()));
        Comparator<Map.Entry<Integer, Long>> byCount = Map.Entry.comparingByValue();
        int width = Collections.max(counts.entrySet(), byCount.thenComparing(Map.Entry::getKey))
                .getKey();
        return new Cells(separator, head, rows, width);
    }

    private static List<String> cut(char separator, String text) {
        return CsvFormat.withoutHeader(separator).cells(text).orElse(List.of());
    }

    long evidence() {
        return width < 2 ? 0 : rows.stream().filter(row -> row.size() == width).count();
    }

    boolean hasTimes() {
        return IntStream.range(0, rows.size()).anyMatch(this::isData);
    }

    Format numbered() {
        return new WithJsonInText(CsvFormat.withoutHeader(separator));
    }

    /** By a header, or else by the first comment that has a name for each column, which a keyword may stand before. */
    Optional<Format> named(List<String> comments) {
        return header().or(() -> comments.stream()
                        .map(comment -> cut(separator, comment))
                        .filter(cells -> width > 1 && (cells.size() == width || cells.size() == width + 1))
                        .map(cells -> cells.subList(cells.size() - width, cells.size()))
                        .filter(Cells::areNames)
                        .map(names -> new CsvFormat(separator, names, null))
                        .findFirst())
                .map(WithJsonInText::new);
    }

    /** The fullest row of names above the data. A title may have as many cells, but most of them are empty. */
    private Optional<CsvFormat> header() {
        CsvFormat header = null;
        long mostNames = width / 2L + 1;
        int filledWidth = filledWidth();
        // Without times, nothing tells where the data starts.
        int end = hasTimes() ? LAST_HEADER_LINE : areNames(rows.get(0)) && (width > 1 || isOneWord()) ? 1 : 0;
        for (int i = 0; i < Math.min(rows.size(), end) && !head.get(i).isFromKafka(); i++) {
            List<String> row = withRowNumber(rows.get(i), filledWidth);
            long names = row.stream().filter(cell -> !cell.isEmpty()).count();
            if (isData(i) && (header != null || (isData(i + 1) && isData(i + 2)))) {
                break;
            }
            if (!isData(i) && row.size() >= filledWidth && names >= mostNames) {
                header = new CsvFormat(separator, row, head.get(i));
                mostNames = names;
            }
        }
        return Optional.ofNullable(header);
    }

    private static boolean areNames(List<String> cells) {
        return cells.stream().allMatch(cell -> cell.matches("(?s)|\\P{L}?\\p{L}.*"));
    }

    private boolean isOneWord() {
        return !head.get(0).text().strip().contains(" ");
    }

    /** R numbers its rows, and gives that column no name. */
    private List<String> withRowNumber(List<String> names, int filledWidth) {
        boolean lacksOne = names.size() < width
                && names.stream().filter(name -> !name.isEmpty()).count() == filledWidth - 1
                && rows.get(rows.size() / 2).stream().limit(1).anyMatch(cell -> cell.matches("\\d{1,7}"));
        return lacksOne ? Stream.concat(Stream.of("1"), names.stream()).toList() : names;
    }

    /** Some programs end each row with a separator, but not the header. */
    private int filledWidth() {
        boolean isLastFilled = rows.stream()
                .anyMatch(row ->
                        row.size() == width && width > 0 && !row.get(width - 1).isEmpty());
        return isLastFilled ? width : width - 1;
    }

    private boolean isData(int row) {
        return row < rows.size()
                && rows.get(row).stream().filter(cell -> !cell.isEmpty()).count() > width / 2
                && rows.get(row).stream()
                        .anyMatch(cell -> DIGITS_OF_A_TIME.matcher(cell).find());
    }
}
