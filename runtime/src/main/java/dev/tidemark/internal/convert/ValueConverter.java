package dev.tidemark.internal.convert;

import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Converts numbers and texts alike, as generated code would, for a declaration that is known only at run time. */
public interface ValueConverter {
    /** Takes a {@link Number}, or anything else as its text. */
    long toMillis(Object value, ReadContext context);

    /** Converts a value outside any stream. */
    default long toMillis(Object value) {
        return toMillis(value, ReadContext.UNKNOWN);
    }

    /** For epoch numbers. */
    static ValueConverter ofUnits(List<TimeUnit> units) {
        Numbers numbers = units.size() == 1 ? Numbers.of(units.get(0)) : Numbers.mixed(units.toArray(new TimeUnit[0]));
        return (value, context) -> value instanceof Number
                ? numbers.toMillis((Number) value, context)
                : numbers.toMillis(value.toString(), context);
    }

    /**
     * For dates, with names in English.
     *
     * @throws InvalidPatternException if {@code java.time} would refuse one of them
     */
    static ValueConverter ofPatterns(List<String> patterns, @Nullable ZoneId zone) {
        TextTimes times = TextTimes.of(zone == null ? null : zone.getId(), "en", patterns.toArray(new String[0]));
        return (value, context) -> value instanceof Number
                ? times.fromDigits((Number) value, context)
                : times.toMillis(value.toString(), context);
    }
}
