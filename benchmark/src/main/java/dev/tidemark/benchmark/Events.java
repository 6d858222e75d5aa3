package dev.tidemark.benchmark;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;
import java.time.LocalDateTime;

/** One event type for each way of holding a time. */
final class Events {
    static final String LOCAL_PATTERN = "yyyy-MM-dd HH:mm:ss";
    static final String LOG_PATTERN = "dd/MMM/yyyy:HH:mm:ss Z";
    static final String UNPADDED_PATTERN = "M/d/yyyy H:mm:ss";
    static final String NAMED_PATTERN = "EEE MMM dd HH:mm:ss z yyyy";
    static final String REGION_PATTERN = "yyyy-MM-dd HH:mm:ss VV";
    static final String ORDINAL_PATTERN = "yyyy-DDD HH:mm:ss";
    static final String ZONE = "America/New_York";

    record Seconds(
            @EventTime(unit = SECONDS, maxLag = "10s") long time) {}

    @EventTime(path = "envelope.header.time", unit = SECONDS, maxLag = "10s")
    record Nested(Envelope envelope) {}

    record Envelope(Seconds header) {}

    record Millis(@EventTime(maxLag = "10s") long time) {}

    record Iso(@EventTime String time) {}

    record LocalText(
            @EventTime(pattern = LOCAL_PATTERN, zone = ZONE) String time) {}

    record LogText(@EventTime(pattern = LOG_PATTERN) String time) {}

    record Unpadded(
            @EventTime(pattern = UNPADDED_PATTERN, zone = ZONE)
            String time) {}

    record Several(
            @EventTime(
                    pattern = {LOG_PATTERN, UNPADDED_PATTERN, LOCAL_PATTERN},
                    zone = ZONE)
            String time) {}

    record Named(
            @EventTime(pattern = NAMED_PATTERN, zone = ZONE) String time) {}

    record Region(@EventTime(pattern = REGION_PATTERN) String time) {}

    record Ordinal(
            @EventTime(pattern = ORDINAL_PATTERN, zone = ZONE)
            String time) {}

    record Local(@EventTime(zone = ZONE) LocalDateTime time) {}

    private Events() {}
}
