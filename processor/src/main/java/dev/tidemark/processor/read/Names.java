package dev.tidemark.processor.read;

import java.util.Locale;

/** The ways in which one property's name is spelled. */
final class Names {
    private Names() {}

    static String capitalise(String name) {
        int first = name.offsetByCodePoints(0, 1);
        return name.substring(0, first).toUpperCase(Locale.ROOT) + name.substring(first);
    }

    /** The same for {@code event_time}, {@code eventTime} and {@code EventTime}. */
    static String loosely(CharSequence name) {
        return name.toString().replace("_", "").toLowerCase(Locale.ROOT);
    }
}
