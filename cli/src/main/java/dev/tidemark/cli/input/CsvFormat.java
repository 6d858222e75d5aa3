package dev.tidemark.cli.input;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows of cells. Columns are named by the header, or else by their number from 1. */
public final class CsvFormat implements Format {
    private static final CsvFactory CSV = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** A quote that is still open after this many lines was never meant as one. */
    private static final int MOST_LINES_IN_A_ROW = 200;

    public static final int MOST_CELLS = 5000;

    private final CsvSchema schema;
    private final List<String> names = new ArrayList<>();
    private final String header;
    private final long headerNumber;

    /** Whatever stands above the header is a title. There is none if the names are from elsewhere, or empty. */
    public CsvFormat(char separator, List<String> cellsOfHeader, @Nullable Line header) {
        this.schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        this.header = header == null ? "" : header.text();
        this.headerNumber = header == null ? 0 : header.number();
        for (String cell : cellsOfHeader) {
            names.add(cell.isEmpty() || names.contains(cell) ? Integer.toString(names.size() + 1) : cell);
        }
    }

    public static CsvFormat withoutHeader(char separator) {
        return new CsvFormat(separator, List.of(), null);
    }

    /** Empty if the quotes do not add up, or there are too many cells. */
    public Optional<List<String>> cells(String row) {
        List<String> cells = new ArrayList<>();
        try (CsvParser parser = CSV.createParser(
                schema.getColumnSeparator() == ' ' ? SPACES.matcher(row.strip()).replaceAll(" ") : row)) {
            parser.setSchema(schema);
            for (JsonToken token; (token = parser.nextToken()) != null && token != JsonToken.END_ARRAY; ) {
                if (cells.size() > MOST_CELLS) {
                    return Optional.empty();
                }
                if (token == JsonToken.VALUE_STRING) {
                    cells.add(parser.getText().strip());
                }
            }
            return Optional.of(cells);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A spreadsheet saves an empty row as separators alone, and files that were joined repeat their header. */
    @Override
    public boolean skips(Line line) {
        String text = line.text();
        return line.number() <= headerNumber
                || text.equals(header)
                || text.chars().allMatch(c -> c == schema.getColumnSeparator() || c == '"' || c == ' ');
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        List<String> cells = cells(line.text())
                .or(() -> cellsOverLines(line, more))
                .orElseThrow(() -> new BadLine("the line has a stray quote, or over 5,000 cells."));
        // A stray separator would move every later cell into the wrong column.
        if (!names.isEmpty() && cells.stream().skip(names.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadLine("the line has " + cells.size() + " cells, and the header " + names.size() + ".");
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        IntStream.range(0, cells.size())
                .forEach(i -> fields.put(i < names.size() ? names.get(i) : Integer.toString(i + 1), cells.get(i)));
        return fields;
    }

    @Override
    public Place placeOf(String field) {
        return names.contains(field) ? new Place.Member(List.of(field)) : new Place.Unnamed();
    }

    private Optional<List<String>> cellsOverLines(Line first, Lines more) {
        StringBuilder row = new StringBuilder(first.text());
        List<Line> taken = new ArrayList<>();
        long quotes = quotesIn(first);
        for (Line next;
                quotes % 2 == 1
                        && taken.size() < MOST_LINES_IN_A_ROW
                        && row.length() < LimitedReader.LONGEST
                        && (next = more.next()) != null; ) {
            taken.add(next);
            row.append('\n').append(next.text());
            quotes += quotesIn(next);
        }
        Optional<List<String>> cells = cells(row.toString());
        if (cells.isEmpty()) {
            more.unread(taken);
        }
        return cells;
    }

    private static long quotesIn(Line line) {
        return line.text().chars().filter(c -> c == '"').count();
    }
}
