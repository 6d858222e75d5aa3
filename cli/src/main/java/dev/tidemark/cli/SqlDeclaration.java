package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.detect.Meaning;
import dev.tidemark.cli.input.Place;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.DurationLiterals;
import dev.tidemark.internal.check.ValueConverter;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines to paste into a CREATE TABLE statement. */
final class SqlDeclaration {
    private final List<String> comments = new ArrayList<>();
    private final List<String> columns = new ArrayList<>();

    private String timeColumn = "event_time";

    private SqlDeclaration() {}

    /** The lag is null if there is no advice. */
    static List<String> of(Layout layout, @Nullable Duration lag) {
        SqlDeclaration sql = new SqlDeclaration();
        Layout.Time time = layout.time();
        String definition = time == null ? "TIMESTAMP_LTZ(3) METADATA FROM 'timestamp'" : "AS " + sql.instantOf(time);
        sql.comments.addAll(ChangeFormat.adviceFor(layout));
        if (lag == null) {
            sql.comments.add("-- This has no lag, because the dump cannot tell which it needs. The report says why.");
        }
        List<String> lines = new ArrayList<>(sql.comments);
        lines.add("-- Run LOAD MODULE tidemark first.");
        lines.addAll(sql.columns);
        lines.add(sql.timeColumn + " " + definition + ",");
        // In SQL, a row that is exactly the interval behind is late.
        lines.add("WATERMARK FOR %s AS GUARDED_WATERMARK(%1$s, %s)"
                .formatted(sql.timeColumn, DurationLiterals.asInterval(lag == null ? 1 : lag.toMillis() + 1)));
        return lines;
    }

    private String instantOf(Layout.Time time) {
        comments.add("-- The time is in " + Printable.quote(time.field()) + ".");
        if (time.meaning() instanceof Meaning.Epoch epoch) {
            String number = valueAt(time.place(), time.hasFractions() ? "DOUBLE" : "BIGINT");
            return firstOf(epoch.units().stream()
                    .map(unit -> unit.toSeconds(1) > 1
                            ? number + " * " + unit.toSeconds(1) + ", 'UNIX'"
                            : number + ", " + literal(ValueConverter.patternOf(unit))));
        }
        Meaning.Formatted text = (Meaning.Formatted) time.meaning();
        if (text.inferYear()) {
            throw Refusal.failure(
                    "These times have no year, and EVENT_TIME needs one. Without --sql, there is an annotation for them.");
        }
        String value = valueAt(time.place(), "STRING");
        return firstOf(text.patterns().stream().map(pattern -> arguments(value, pattern, text.zone())));
    }

    private static String firstOf(Stream<String> argumentsOfEachCall) {
        List<String> calls =
                argumentsOfEachCall.map(each -> "EVENT_TIME(" + each + ")").toList();
        return calls.size() == 1 ? calls.get(0) : "COALESCE(TRY_" + String.join(", TRY_", calls) + ")";
    }

    /** Among several patterns, the zone may be for only some. */
    private static String arguments(String value, String pattern, @Nullable ZoneId zone) {
        if (zone != null
                && Checks.patterns(List.of(pattern))
                        .zone(zone)
                        .check()
                        .mistake()
                        .isEmpty()) {
            return value + ", " + literal(pattern) + ", " + literal(zone.getId());
        }
        return value + (pattern.equals(ValueConverter.ISO) ? "" : ", " + literal(pattern));
    }

    /** Declares the columns that a value needs, and returns an expression for it. */
    private String valueAt(Place place, String type) {
        if (place instanceof Place.Joined joined) {
            return "CONCAT(" + valueAt(joined.date(), "STRING") + ", ' ', " + valueAt(joined.time(), "STRING") + ")";
        }
        if (place instanceof Place.InJsonText json && isPrintable(json.path())) {
            String path = json.path().stream()
                    .map(name -> name.matches("\\w+") ? "." + name : "['" + name + "']")
                    .collect(Collectors.joining("", "$", ""));
            String text = "JSON_VALUE(" + valueAt(json.text(), "STRING") + ", " + literal(path) + ")";
            return type.equals("STRING") ? text : "CAST(" + text + " AS " + type + ")";
        }
        if (place instanceof Place.Member member && isPrintable(member.path())) {
            return declare(member.path(), type);
        }
        String name = "time_text" + (columns.isEmpty() ? "" : "_" + (columns.size() + 1));
        comments.add("-- Put the column " + name
                + " where the records have it, or compute it from the line with REGEXP_EXTRACT.");
        return declare(List.of(name), type);
    }

    private String declare(List<String> path, String type) {
        List<String> names =
                path.stream().map(name -> "`" + name.replace("`", "``") + "`").toList();
        columns.add(String.join(" ROW<", names) + " " + type + ">".repeat(names.size() - 1) + ",");
        if (path.get(0).equals(timeColumn)) {
            timeColumn = "row_time";
        }
        return String.join(".", names);
    }

    private static boolean isPrintable(List<String> names) {
        return names.stream().allMatch(name -> name.matches("\\P{C}{1,128}"));
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
