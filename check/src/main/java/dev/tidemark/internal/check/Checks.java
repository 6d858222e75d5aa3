package dev.tidemark.internal.check;

import dev.tidemark.internal.text.Durations;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;

/** Checks the values that people write, wherever they write them. */
public final class Checks {
    private Checks() {}

    /** A whole number of milliseconds that is not negative, in Flink's spellings or in ISO-8601. */
    public static Checked<Duration> duration(String attribute, String text) {
        return Checked.by(() -> {
            try {
                return Durations.parse(text);
            } catch (Durations.Unreadable e) {
                throw ValueProblem.of(e.fault).ofDuration(attribute, text, String.valueOf(e.getMessage()));
            }
        });
    }

    public static Checked<ZoneId> zone(String text) {
        return Checked.by(() -> Zones.parse(text));
    }

    public static Checked<Locale> locale(String text) {
        return Checked.by(() -> Locales.parse(text));
    }

    /** Patterns are checked together with the attributes beside them. */
    public static DeclaredPatterns patterns(List<String> sources) {
        return new DeclaredPatterns(sources);
    }
}
