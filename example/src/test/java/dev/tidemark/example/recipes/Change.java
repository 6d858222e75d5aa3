package dev.tidemark.example.recipes;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;

/** A row of a table, from its first dump or from its change log. */
public record Change(
        @EventTime(unit = SECONDS, maxLag = "10s") long time, boolean isFromSnapshot) {}
