package model;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;

public record Order(
        String id,
        @EventTime(unit = SECONDS, maxLag = "10s") long placedAt) {}
