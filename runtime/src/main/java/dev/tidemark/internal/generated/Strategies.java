package dev.tidemark.internal.generated;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.GuardedStrategy;

/** Where a generated {@code strategy()} starts. */
public final class Strategies {
    private Strategies() {}

    /** A strategy with the annotation's defaults. */
    public static <T> EventTimeStrategy<T> reading(GeneratedReader<? super T> reader) {
        return new GuardedStrategy<>(reader);
    }
}
