package dev.tidemark.example.testing;

import dev.tidemark.EventTime;

/** A record for tests that care only about time. The payload gives it a size. */
public record Tick(@EventTime(maxLag = "1s") long time, String payload) {
    /** A whole hour well in the past: 2024-03-05T10:00:00Z. */
    public static final long START = 1_709_632_800_000L;

    public static Tick at(long time) {
        return new Tick(time, "");
    }
}
