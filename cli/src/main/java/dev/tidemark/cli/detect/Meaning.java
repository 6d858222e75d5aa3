package dev.tidemark.cli.detect;

import dev.tidemark.internal.convert.Numbers;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a field's values mean: the attributes that say so, and the conversion that generated code would run. */
public sealed interface Meaning {
    /** Such as {@code unit = SECONDS}. */
    List<String> attributes();

    Conversion conversion();

    /** It throws if the value is no time. */
    @FunctionalInterface
    interface Conversion {
        long toMillis(@Nullable Object value, ReadContext context);
    }

    record Epoch(List<TimeUnit> units) implements Meaning {
        /** The unit is written even if it is the default, so that the declaration fits a String too. */
        @Override
        public List<String> attributes() {
            return List.of("unit = " + list(units.stream().map(TimeUnit::name).toList()));
        }

        @Override
        public Conversion conversion() {
            Numbers numbers =
                    units.size() == 1 ? Numbers.of(units.get(0)) : Numbers.mixed(units.toArray(TimeUnit[]::new));
            return (value, context) -> value instanceof Number number
                    ? numbers.toMillis(number, context)
                    : numbers.toMillis((String) value, context);
        }
    }

    record Formatted(List<String> patterns, @Nullable String zone, boolean inferYear) implements Meaning {
        @Override
        public List<String> attributes() {
            List<String> attributes = new ArrayList<>();
            if (!patterns.equals(List.of(TextTimes.ISO))) {
                attributes.add("pattern = "
                        + list(patterns.stream()
                                .map(each -> Printable.quote(each, 200))
                                .toList()));
            }
            if (zone != null) {
                attributes.add("zone = " + Printable.quote(zone));
            }
            if (inferYear) {
                attributes.add("inferYear = true");
            }
            return attributes;
        }

        @Override
        public Conversion conversion() {
            TextTimes times = TextTimes.of(zone, "en", patterns.toArray(String[]::new));
            return (value, context) -> value instanceof Number number
                    ? times.fromDigits(number, context)
                    : times.toMillis((String) value, context);
        }
    }

    private static String list(List<String> values) {
        return values.size() == 1 ? values.get(0) : "{" + String.join(", ", values) + "}";
    }
}
