package dev.tidemark.processor.model;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** How the value becomes epoch milliseconds. */
public sealed interface Conversion {
    /** A number, or text that spells one. With {@code localZone}, it counts that zone's wall-clock time. */
    record Epoch(
            List<TimeUnit> units,
            boolean checkUnit,
            @Nullable String localZone) implements Conversion {}

    /** Text that spells a date; or with {@code isDigits}, a whole number that does. */
    record Formatted(
            List<String> patterns, String locale, @Nullable String zone, boolean isDigits) implements Conversion {}

    record Local(String zone) implements Conversion {}

    /** The value names an instant by itself. */
    record Absolute() implements Conversion {}

    record Joda() implements Conversion {}

    record Protobuf() implements Conversion {}
}
