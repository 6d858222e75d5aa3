package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.LogFormat;
import dev.tidemark.cli.input.Place;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.cli.input.WithJoinedField;
import dev.tidemark.internal.text.Printable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A dump's format, and where its time is. */
public final class Layout {
    /** What {@code --field} calls the timestamp that Kafka gave a message. */
    private static final String CREATE_TIME = "CreateTime";

    private final Table table;
    private final @Nullable Time time;

    /** A field that holds the time. */
    public record Time(String field, Place place, String javaType, boolean hasFractions, Meaning meaning) {}

    private Layout(Table table, @Nullable Column column, Hints hints) {
        this.table = table;
        this.time = column == null
                ? null
                : new Time(
                        column.name,
                        table.format.placeOf(column.name),
                        column.javaType(),
                        column.hasFractions(),
                        column.meaning(hints));
    }

    /** Throws a {@link Refusal} if the first lines and the hints do not settle it. */
    public static Layout of(List<Line> head, List<String> comments, Hints hints) {
        if (head.isEmpty()) {
            throw Refusal.failure("The input is empty.");
        }
        boolean isStamped = head.stream().anyMatch(line -> line.timestamp() != Line.NO_TIMESTAMP);
        List<Format> formats = Formats.candidates(head, comments, hints);
        Table likeliest = new Table(formats.get(0), head);
        if (isStamped && CREATE_TIME.equals(hints.field())) {
            return new Layout(likeliest, null, hints);
        }
        for (Format format : formats) {
            Table table = format.equals(likeliest.format) ? likeliest : new Table(format, head);
            boolean mayBeIt = table.isMostlyRead() || formats.size() == 1 || format.hasContinuations();
            Layout layout = mayBeIt ? in(table, head, hints) : null;
            if (layout != null) {
                return layout;
            }
        }
        if (isStamped
                && hints.field() == null
                && hints.regex() == null
                && hints.units().isEmpty()
                && hints.patterns().isEmpty()) {
            return new Layout(likeliest, null, hints);
        }
        throw whyNot(likeliest, hints);
    }

    private static @Nullable Layout in(Table table, List<Line> head, Hints hints) {
        Column column = timeIn(table, hints);
        if (column == null) {
            List<String> named =
                    hints.field() == null ? List.of() : List.of(hints.field().split("\\+", 2));
            List<Column> parts =
                    named.stream().map(table::find).filter(Objects::nonNull).toList();
            return parts.size() == 2 ? joined(table, head, parts.get(0), parts.get(1), hints) : null;
        }
        List<Column> timesOfDay =
                column.holdsDatesAlone() && hints.patterns().isEmpty() ? table.timeOfDayColumns() : List.of();
        if (timesOfDay.size() > 1) {
            throw Refusal.question(Printable.quote(column.name) + " has only dates, and the time of day could be in "
                    + Table.names(timesOfDay.stream(), " or ") + ". Name both with --field, as in --field Date+Time.");
        }
        Column next = table.after(column).filter(Column::mayHoldTimesOfDay).orElse(null);
        if (next != null
                && timesOfDay.isEmpty()
                && hints.field() == null
                && hints.patterns().isEmpty()
                && column.holdsDatesAlone()) {
            throw Refusal.question(
                    Printable.quote(column.name) + " has only dates, and " + Printable.quote(next.name)
                            + " may be their times of day. Name both with --field, as in --field Date+Time, or the dates alone.");
        }
        return timesOfDay.isEmpty()
                ? new Layout(table, column, hints)
                : joined(table, head, column, timesOfDay.get(0), hints);
    }

    private static Layout joined(Table table, List<Line> head, Column date, Column time, Hints hints) {
        WithJoinedField format = new WithJoinedField(table.format, date.name, time.name);
        Table joined = new Table(format, head);
        return new Layout(joined, joined.require("--field", format.name()), hints);
    }

    private static @Nullable Column timeIn(Table table, Hints hints) {
        if (hints.field() != null) {
            return table.find(hints.field());
        }
        if (hints.regex() != null && table.find(LogFormat.TIME) != null) {
            return table.find(LogFormat.TIME);
        }
        List<Column> times = table.timeColumns();
        if (times.size() > 1) {
            throw Refusal.question(
                    "The time could be in " + Table.names(times.stream(), " or ") + ". Say which with --field.");
        }
        return times.isEmpty() ? null : times.get(0);
    }

    private static Refusal whyNot(Table table, Hints hints) {
        if (table.format.hasContinuations() && hints.regex() == null) {
            return Refusal.question(
                    "No time was found. Pick it out of each line with --regex, such as --regex 'at=(\\S+)'.");
        }
        if (table.format.hasContinuations() && table.isEmpty()) {
            return Refusal.question("No line matches --regex.");
        }
        if (table.isEmpty()) {
            return Refusal.failure(
                    table.firstBad().isEmpty()
                            ? "The input has a header, but no records."
                            : "No line can be read. " + table.firstBad());
        }
        Optional<Column> ofSpreadsheet = table.spreadsheetDates();
        if (hints.field() == null && ofSpreadsheet.isPresent()) {
            return ofSpreadsheet.get().spreadsheetDates();
        }
        String flatten = table.firstArray()
                .map(array -> " The array " + Printable.quote(array)
                        + " is not looked into. If the times are there, print"
                        + " each record on a line, as with: jq -c '.. | objects | select(has(\"NAME_OF_THE_TIME\"))'")
                .orElse(
                        table.hasLongPaths()
                                ? " Fields whose paths have over 1,000 characters are not looked at."
                                : "");
        if (table.names().isEmpty()) {
            return Refusal.failure("No time was found." + flatten);
        }
        String finding =
                hints.field() == null ? "No time was found" : "There is no field " + Printable.quote(hints.field());
        return Refusal.question(finding + " among " + table.names() + ". Name it with --field, and add --unit if its"
                + " numbers are no dates"
                + (table.format.hasOneLineEach() ? "." : "; or pick it out of a plain log with --regex.") + flatten);
    }

    public Format format() {
        return table.format;
    }

    /** Null if it is Kafka's timestamp. */
    public @Nullable Time time() {
        return time;
    }

    public boolean has(String field) {
        return table.find(field) != null;
    }

    /** The exact name of the field that an option names. */
    public String field(String option, String name) {
        return table.require(option, name).name;
    }
}
