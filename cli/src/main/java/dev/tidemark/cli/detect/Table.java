package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.BadLine;
import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.Lines;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.internal.text.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The start of a dump, as one format reads it. */
final class Table {
    private static final int MOST_COLUMNS = 1000;
    private static final int NAMES_SHOWN = 12;

    /** Such a field may be named with {@code --field}, but is not taken for a time because of its size. */
    private static final Pattern ID =
            Pattern.compile("(?s)(?i:(.*[._ -])?(id|phone|mobile|bytes|size|offset))|.*[a-z](Id|ID)");

    final Format format;
    private final Map<String, Column> columns = new LinkedHashMap<>();
    private int rows;
    private int badLines;
    private boolean hasLongPaths;
    private String firstBad = "";
    private Optional<String> firstArray = Optional.empty();

    Table(Format format, List<Line> head) {
        this.format = format;
        Lines lines = Lines.of(head);
        for (Line line; (line = lines.next()) != null; ) {
            if (format.skips(line)) {
                continue;
            }
            try {
                Map<String, @Nullable Object> fields = format.fields(line, lines);
                fields.forEach(this::add);
                rows += fields.isEmpty() ? 0 : 1;
            } catch (BadLine e) {
                firstBad = badLines++ == 0 ? "On line " + line.number() + ", " + e.getMessage() : firstBad;
            }
        }
    }

    private void add(String name, @Nullable Object value) {
        if (value == Format.Value.ARRAY) {
            firstArray = firstArray.or(() -> Optional.of(name));
        } else if (value == Format.Value.PATH_TOO_LONG) {
            hasLongPaths = true;
        } else if (columns.size() < MOST_COLUMNS || columns.containsKey(name)) {
            columns.computeIfAbsent(name, Column::new).add(value);
        }
    }

    boolean isEmpty() {
        return rows == 0;
    }

    boolean isMostlyRead() {
        return rows > badLines;
    }

    String firstBad() {
        return firstBad;
    }

    boolean hasLongPaths() {
        return hasLongPaths;
    }

    Optional<String> firstArray() {
        return firstArray;
    }

    /** In a log, a time that few lines have is within a message, and counts only if there is no other. */
    List<Column> timeColumns() {
        List<Column> times = columns.values().stream()
                .filter(column -> !ID.matcher(column.name).matches() && column.holdsTimes())
                .toList();
        List<Column> usual =
                times.stream().filter(column -> 2 * column.size() > rows).toList();
        return format.hasContinuations() && !usual.isEmpty() ? usual : times;
    }

    Optional<Column> spreadsheetDates() {
        return columns.values().stream()
                .filter(column -> column.holdsSpreadsheetDates(false))
                .findFirst();
    }

    Optional<Column> after(Column column) {
        return columns.values().stream()
                .dropWhile(other -> !other.equals(column))
                .skip(1)
                .findFirst();
    }

    List<Column> timeOfDayColumns() {
        return columns.values().stream().filter(Column::holdsTimesOfDay).toList();
    }

    /** The field of this name, or the only one that differs from it in letter case alone. */
    @Nullable
    Column find(String name) {
        List<Column> alike = columns.values().stream()
                .filter(column -> column.name.equalsIgnoreCase(name.strip()))
                .toList();
        return alike.size() == 1 ? alike.get(0) : columns.get(name);
    }

    Column require(String option, String name) {
        Column column = find(name);
        if (column == null) {
            throw Refusal.question(
                    option + " names " + Printable.quote(name) + ", but the fields are " + names() + ".");
        }
        return column;
    }

    String names() {
        return names(columns.values().stream(), ", ")
                + (columns.size() > NAMES_SHOWN ? " and more" : "")
                + (columns.size() == MOST_COLUMNS ? ", of which only the first 1,000 are looked at" : "");
    }

    static String names(Stream<Column> some, String between) {
        return some.limit(NAMES_SHOWN)
                .map(column -> Printable.quote(column.name))
                .collect(Collectors.joining(between));
    }
}
