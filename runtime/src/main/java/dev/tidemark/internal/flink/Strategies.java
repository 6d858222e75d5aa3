package dev.tidemark.internal.flink;

import dev.tidemark.EventTimeStrategy;

/** Where a generated {@code strategy()} starts. */
public final class Strategies {
    private Strategies() {}

    /** A strategy with the annotation's defaults. */
    public static <T> EventTimeStrategy<T> reading(TimeReader<? super T> reader) {
        return new GuardedStrategy<>(reader);
    }
}
