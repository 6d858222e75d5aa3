package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.detect.Meaning;
import dev.tidemark.cli.input.LogFormat;
import dev.tidemark.internal.text.DurationText;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;

/** The Java to paste. */
final class Declaration {
    private Declaration() {}

    static List<String> of(Layout layout, Duration maxLag) {
        Layout.Time time = layout.time();
        if (time == null) {
            return List.of(
                    "// The time is Kafka's own timestamp, so there is no field to annotate.",
                    "EventTimeStrategy.ofRecordTimestamp().withMaxLag(Duration.ofMillis(" + maxLag.toMillis() + "L))");
        }
        List<String> attributes = new ArrayList<>(time.meaning().attributes());
        attributes.add("maxLag = \"" + DurationText.asAttribute(maxLag.toMillis()) + "\"");
        return List.of(
                "// The time is in " + Printable.quote(time.field()) + "."
                        + (time.meaning() instanceof Meaning.Epoch
                                ? " Import the unit from java.util.concurrent.TimeUnit."
                                : ""),
                "@EventTime(" + String.join(", ", attributes) + ")",
                "public " + time.javaType() + " "
                        + (layout.format() instanceof LogFormat ? "time" : memberName(time.field())) + ";");
    }

    private static String memberName(String field) {
        String name = field.substring(field.lastIndexOf('.') + 1).replaceAll("\\W", "");
        return SourceVersion.isName(name) && name.length() <= 64 ? name : "time";
    }
}
