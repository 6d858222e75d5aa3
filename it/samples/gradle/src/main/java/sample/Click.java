package sample;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;

public record Click(
        String page,
        @EventTime(unit = SECONDS, maxLag = "5s") long time) {}
