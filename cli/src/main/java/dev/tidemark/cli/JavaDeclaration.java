package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.detect.Meaning;
import dev.tidemark.cli.input.Place;
import dev.tidemark.internal.check.DurationLiterals;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The Java to paste. */
final class JavaDeclaration {
    private static final String RECORD_CLASS = "MyEvent";

    private JavaDeclaration() {}

    /** A null time is Kafka's timestamp. The lag is null if there is no advice. */
    static List<String> of(Layout.@Nullable Time time, @Nullable Duration maxLag) {
        List<String> lines = new ArrayList<>();
        if (maxLag == null) {
            lines.add("// This has no maxLag, because the dump cannot tell which it needs. The report says why.");
        }
        lines.addAll(time == null ? ofKafkasTimestamp(maxLag) : ofField(time, maxLag));
        return lines;
    }

    private static List<String> ofKafkasTimestamp(@Nullable Duration maxLag) {
        return List.of(
                "// The time is Kafka's own timestamp, so there is no field to annotate.",
                "EventTimeStrategy.ofRecordTimestamp()"
                        + (maxLag == null ? "" : ".withMaxLag(Duration.ofMillis(" + maxLag.toMillis() + "L))"));
    }

    private static List<String> ofField(Layout.Time time, @Nullable Duration maxLag) {
        List<String> attributes = new ArrayList<>(time.meaning().attributes());
        List<String> path = pathTo(time.place());
        if (path.size() > 1) {
            attributes.add(0, "path = \"" + String.join(".", path) + "\"");
        }
        if (maxLag != null) {
            attributes.add("maxLag = \"" + DurationLiterals.asAttribute(maxLag.toMillis()) + "\"");
        }
        String where = "// The time is in " + Printable.quote(time.field()) + "."
                + (time.meaning() instanceof Meaning.Epoch
                        ? " Import the unit from java.util.concurrent.TimeUnit."
                        : "");
        String annotation = attributes.isEmpty() ? "@EventTime" : "@EventTime(" + String.join(", ", attributes) + ")";
        if (time.place() instanceof Place.Joined) {
            return List.of(
                    where,
                    "public String date;",
                    "public String time;",
                    annotation,
                    "public String dateAndTime() { return date + \" \" + time; }");
        }
        List<String> lines = new ArrayList<>(List.of(where, annotation));
        lines.addAll(path.size() > 1 ? classes(path, time.javaType()) : List.of(field(time.javaType(), path.get(0))));
        return lines;
    }

    /** An annotation with a path stands on the record's class. Each object on the way gets a class of one line. */
    private static List<String> classes(List<String> path, String timeType) {
        Set<String> taken = new HashSet<>(List.of(RECORD_CLASS, "EventTime", timeType));
        List<String> types = new ArrayList<>();
        for (String member : path.subList(0, path.size() - 1)) {
            String type = member.substring(0, 1).toUpperCase(Locale.ROOT) + member.substring(1);
            while (!taken.add(type)) {
                type += "Part";
            }
            types.add(type);
        }
        types.add(timeType);
        List<String> lines = new ArrayList<>();
        lines.add("public class " + RECORD_CLASS + " {");
        lines.add("    " + field(types.get(0), path.get(0)));
        for (int i = 1; i < path.size(); i++) {
            lines.add("    public static class " + types.get(i - 1) + " { " + field(types.get(i), path.get(i)) + " }");
        }
        lines.add("}");
        return lines;
    }

    private static String field(String type, String name) {
        return "public " + type + " " + name + ";";
    }

    /** As names that Java allows. JSON within a text is a record of its own, once it has been parsed. */
    private static List<String> pathTo(Place place) {
        List<String> path = place instanceof Place.Member member
                ? member.path()
                : place instanceof Place.InJsonText inText ? inText.path() : List.of("");
        return IntStream.range(0, path.size())
                .mapToObj(i -> javaName(path.get(i), i == path.size() - 1 ? "time" : "part"))
                .toList();
    }

    private static String javaName(String field, String otherwise) {
        String name = field.substring(field.lastIndexOf('.') + 1).replaceAll("\\W", "");
        return SourceVersion.isName(name) && name.length() <= 64 ? name : otherwise;
    }
}
