package dev.tidemark.internal.check;

import dev.tidemark.internal.convert.EpochNames;
import dev.tidemark.internal.convert.Numbers;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.convert.UnitGuess;
import dev.tidemark.internal.text.InvalidPatternException;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts numbers and texts alike, as generated code would, for a declaration that is known only at run time. */
public interface ValueConverter {
    /** The pattern that stands for ISO-8601. */
    String ISO = TextTimes.ISO;

    /** Takes a {@link Number}, or anything else as its text. */
    long toMillis(Object value, ReadContext context);

    /** The pattern that stands for epoch numbers in a unit of seconds or finer. */
    static String patternOf(TimeUnit unit) {
        return EpochNames.of(unit);
    }

    /** The unit in which a number is a date of our time, if there is one. */
    static @Nullable TimeUnit likelyUnitOf(long number) {
        return UnitGuess.of(number);
    }

    /** Tries texts outside any stream, and with no zone. Patterns that {@code java.time} would refuse read none. */
    static Function<Object, Outcome> trial(List<String> patterns) {
        ValueConverter times;
        try {
            times = ofPatterns(patterns, null);
        } catch (InvalidPatternException e) {
            return value -> Outcome.UNREAD;
        }
        return value -> {
            try {
                times.toMillis(value.toString(), ReadContext.UNKNOWN);
                return Outcome.READ;
            } catch (UnreadableTimeException e) {
                return e.lacksOnlyAZone() ? Outcome.NEEDS_ZONE : Outcome.UNREAD;
            }
        };
    }

    enum Outcome {
        READ,
        NEEDS_ZONE,
        UNREAD
    }

    /** For one pattern. If that stands for epoch numbers, a number is read as it is under that unit. */
    static ValueConverter ofPattern(String pattern, @Nullable ZoneId zone) {
        TimeUnit unit = EpochNames.unitOf(pattern);
        ValueConverter texts = ofPatterns(Collections.singletonList(pattern), zone);
        ValueConverter numbers = unit == null ? texts : ofUnits(Collections.singletonList(unit));
        return (value, context) -> (value instanceof Number ? numbers : texts).toMillis(value, context);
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
