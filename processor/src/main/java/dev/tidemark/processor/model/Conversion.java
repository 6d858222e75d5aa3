package dev.tidemark.processor.model;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** How the value becomes epoch milliseconds. */
public sealed interface Conversion {
    record EpochNumber(TimeUnit unit, boolean checkUnit) implements Conversion {}

    record EpochText(EpochNumber number) implements Conversion {}

    record IsoText(@Nullable String zone) implements Conversion {}

    record PatternText(
            String pattern, String locale, @Nullable String zone) implements Conversion {}

    record Local(String zone, boolean hasTimeOfDay) implements Conversion {}

    /** The value names an instant by itself. */
    record Absolute() implements Conversion {}

    record Protobuf() implements Conversion {}
}
