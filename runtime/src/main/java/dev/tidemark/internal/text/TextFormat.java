package dev.tidemark.internal.text;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A way of writing times. It defines what a text means; faster code must agree with it. Thread-safe. */
public interface TextFormat {
    /**
     * Reads a text that is not blank.
     *
     * @throws UnreadableTimeException if it is not a time in this format
     */
    Reading read(String text);

    /** ISO-8601 calendar dates, extended or basic, with or without a time. */
    static TextFormat iso() {
        return IsoFormat.INSTANCE;
    }

    /** The given pattern. The zone, if any, supplies the names that letter {@code z} accepts. */
    static TextFormat of(TimePattern pattern, @Nullable ZoneId zone) {
        String mismatch = "does not match pattern " + Printable.quote(pattern.source()) + ".";
        String fix = pattern.has("zv")
                ? " A zone's name is read only if it is what the declared zone is called on that date: set zone."
                : " Correct the value or the pattern.";
        return new PatternFormat(pattern, zone, mismatch + fix);
    }
}
