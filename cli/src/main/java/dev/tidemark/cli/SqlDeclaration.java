package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.detect.Meaning;
import dev.tidemark.cli.input.Place;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.text.DurationText;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The lines to paste into a CREATE TABLE statement. */
final class SqlDeclaration {
    private final List<String> comments = new ArrayList<>();
    private final List<String> columns = new ArrayList<>();

    private String timeColumn = "event_time";

    private SqlDeclaration() {}

    /** A null time is Kafka's timestamp. The lag is null if there is no advice. */
    static List<String> of(Layout.@Nullable Time time, @Nullable Duration lag) {
        SqlDeclaration sql = new SqlDeclaration();
        String definition = time == null ? "TIMESTAMP_LTZ(3) METADATA FROM 'timestamp'" : "AS " + sql.instantOf(time);
        if (lag == null) {
            sql.comments.add(
                    "-- This has no INTERVAL, because the dump cannot tell which it needs. The report says why.");
        }
        List<String> lines = new ArrayList<>(sql.comments);
        lines.addAll(sql.columns);
        lines.add(sql.timeColumn + " " + definition + ",");
        lines.add("WATERMARK FOR " + sql.timeColumn + " AS " + sql.timeColumn
                + (lag == null || lag.isZero() ? "" : " - " + DurationText.asInterval(lag.toMillis())));
        return lines;
    }

    private String instantOf(Layout.Time time) {
        comments.add("-- The time is in " + Printable.quote(time.field()) + ".");
        if (time.meaning() instanceof Meaning.Epoch epoch) {
            return "TO_TIMESTAMP_LTZ("
                    + millisOf(valueAt(time.place(), time.hasFractions() ? "DOUBLE" : "BIGINT"), epoch.units())
                    + ", 3)";
        }
        Meaning.Formatted text = (Meaning.Formatted) time.meaning();
        if (text.inferYear()) {
            throw Refusal.failure(
                    "These times have no year, and EVENT_TIME needs one. Without --sql, there is an annotation for them.");
        }
        comments.add("-- Run LOAD MODULE tidemark first.");
        String value = valueAt(time.place(), "STRING");
        return text.patterns().size() == 1
                ? call("EVENT_TIME", value, text.patterns().get(0), text.zone())
                : text.patterns().stream()
                        .map(pattern -> call("TRY_EVENT_TIME", value, pattern, text.zone()))
                        .collect(Collectors.joining(", ", "COALESCE(", ")"));
    }

    /** Among several patterns, the zone may be for only some. */
    private static String call(String function, String value, String pattern, @Nullable ZoneId zone) {
        if (zone != null
                && Checks.patterns(List.of(pattern))
                        .zone(zone)
                        .check()
                        .mistake()
                        .isEmpty()) {
            return function + "(" + value + ", " + literal(pattern) + ", " + literal(zone.getId()) + ")";
        }
        return function + "(" + value + (pattern.equals(TextTimes.ISO) ? "" : ", " + literal(pattern)) + ")";
    }

    private static String millisOf(String number, List<TimeUnit> units) {
        List<TimeUnit> coarsestFirst =
                units.stream().sorted(Comparator.reverseOrder()).toList();
        StringBuilder cases = new StringBuilder();
        for (TimeUnit unit : coarsestFirst.subList(0, units.size() - 1)) {
            // Our time ends well before the year 5000 in each unit, and starts well after it in the next.
            cases.append(" WHEN " + number + " < " + unit.convert(100_000_000_000L, TimeUnit.SECONDS) + " THEN "
                    + scaled(number, unit));
        }
        String finest = scaled(number, coarsestFirst.get(units.size() - 1));
        return units.size() == 1 ? finest : "CASE" + cases + " ELSE " + finest + " END";
    }

    private static String scaled(String number, TimeUnit unit) {
        if (unit == TimeUnit.MILLISECONDS) {
            return number;
        }
        return unit.toMillis(1) > 0
                ? number + " * " + unit.toMillis(1)
                : number + " / " + unit.convert(1, TimeUnit.MILLISECONDS);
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
