package dev.tidemark.cli;

import org.jspecify.annotations.Nullable;

/** What the report needs of one record. A line that could not be read has a {@code fault} in place of a time. */
record Row(
        long line,
        long timestamp,
        @Nullable Object time,
        @Nullable Object partition,
        @Nullable Object origin,
        @Nullable String fault) {}
