package dev.tidemark.benchmark;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;
import java.time.LocalDateTime;

/** One event type for each way of holding a time. */
final class Events {
    static final String LOCAL_PATTERN = "yyyy-MM-dd HH:mm:ss";
    static final String LOG_PATTERN = "dd/MMM/yyyy:HH:mm:ss Z";
    static final String ZONE = "America/New_York";

    record Seconds(
            @EventTime(unit = SECONDS, maxLag = "10s") long time) {}

    record Millis(@EventTime(maxLag = "10s") long time) {}

    record Iso(@EventTime String time) {}

    record LocalText(
            @EventTime(pattern = LOCAL_PATTERN, zone = ZONE) String time) {}

    record LogText(@EventTime(pattern = LOG_PATTERN) String time) {}

    record Local(@EventTime(zone = ZONE) LocalDateTime time) {}

    private Events() {}
}
