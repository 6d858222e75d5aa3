package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.detect.Meaning;
import dev.tidemark.cli.input.Place;
import dev.tidemark.internal.check.DurationLiterals;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The Java to paste. */
final class JavaDeclaration {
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
        return List.of(where, annotation, "public " + time.javaType() + " " + memberName(time) + ";");
    }

    private static String memberName(Layout.Time time) {
        String name = time.field().substring(time.field().lastIndexOf('.') + 1).replaceAll("\\W", "");
        boolean isUsable =
                !(time.place() instanceof Place.Unnamed) && SourceVersion.isName(name) && name.length() <= 64;
        return isUsable ? name : "time";
    }
}
