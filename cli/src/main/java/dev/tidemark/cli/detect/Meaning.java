package dev.tidemark.cli.detect;

import dev.tidemark.internal.check.ValueConverter;
import dev.tidemark.internal.text.Printable;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a field's values mean: the attributes that say so, and the conversion that generated code would run. */
public sealed interface Meaning {
    /** Such as {@code unit = SECONDS}. */
    List<String> attributes();

    ValueConverter converter();

    record Epoch(List<TimeUnit> units) implements Meaning {
        /** The unit is written even if it is the default, so that the declaration fits a String too. */
        @Override
        public List<String> attributes() {
            return List.of("unit = " + list(units.stream().map(TimeUnit::name).toList()));
        }

        @Override
        public ValueConverter converter() {
            return ValueConverter.ofUnits(units);
        }
    }

    record Formatted(List<String> patterns, @Nullable ZoneId zone, boolean inferYear, boolean isOnNumber)
            implements Meaning {
        @Override
        public List<String> attributes() {
            List<String> attributes = new ArrayList<>();
            if (!patterns.equals(List.of(ValueConverter.ISO))) {
                attributes.add("pattern = "
                        + list(patterns.stream()
                                .map(each -> Printable.quote(each, 200))
                                .toList()));
            }
            if (zone != null) {
                attributes.add("zone = " + Printable.quote(zone.getId()));
            }
            if (inferYear) {
                attributes.add("inferYear = true");
            }
            return attributes;
        }

        @Override
        public ValueConverter converter() {
            ValueConverter converter = ValueConverter.ofPatterns(patterns, zone);
            // A String member gets a JSON number's text.
            return (value, context) -> converter.toMillis(
                    isOnNumber
                            ? value
                            : value instanceof Double number && Double.isFinite(number)
                                    ? BigDecimal.valueOf(number).toPlainString()
                                    : value.toString(),
                    context);
        }
    }

    private static String list(List<String> values) {
        return values.size() == 1 ? values.get(0) : "{" + String.join(", ", values) + "}";
    }
}
