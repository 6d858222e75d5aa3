package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.CsvFormat;
import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.WithJsonInText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
            List<String> row = completed(rows.get(i), filledWidth);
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

    /**
     * A header may be one name short. R gives its row numbers none, and a date and a time of day may share one. Such a
     * column is named by its number.
     */
    private List<String> completed(List<String> names, int filledWidth) {
        if (names.size() >= width) {
            return names;
        }
        List<String> row = rows.get(rows.size() / 2);
        int time = firstCell(row, DIGITS_OF_A_TIME.asPredicate());
        boolean lacksOne = names.stream().filter(name -> !name.isEmpty()).count() == filledWidth - 1;
        boolean mayBeNumbered = time > 0 && row.get(0).matches("\\d{1,7}");
        // An empty last column looks like a separator at the end of each row, so the time's own name must tell.
        if (mayBeNumbered && namesATime(names, time - 1) && !(namesATime(names, time) && !lacksOne)) {
            return inserted(names, 0);
        }
        int timeOfDay = firstCell(row, Column.TIME_OF_DAY.asMatchPredicate());
        if (timeOfDay > 0 && timeOfDay <= names.size() && (lacksOne || !namesATime(names, timeOfDay))) {
            return inserted(names, timeOfDay);
        }
        return lacksOne && mayBeNumbered ? inserted(names, 0) : names;
    }

    /** It is -1 if there is none. */
    private static int firstCell(List<String> row, Predicate<String> fits) {
        return IntStream.range(0, row.size())
                .filter(cell -> fits.test(row.get(cell)))
                .findFirst()
                .orElse(-1);
    }

    private static boolean namesATime(List<String> names, int index) {
        return index < names.size()
                && Column.NAME_OF_A_TIME.matcher(names.get(index)).find();
    }

    private static List<String> inserted(List<String> names, int index) {
        List<String> all = new ArrayList<>(names);
        all.add(index, Integer.toString(index + 1));
        return all;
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
