package dev.tidemark.stream;

import java.time.Instant;
import java.util.Locale;
import java.util.function.LongFunction;

/** The incidents of one kind since they were last logged. The first is due at once, then one summary a minute. */
final class Tally {
    private static final long INTERVAL_MILLIS = 60_000;

    private boolean everLogged;
    private long loggedAt;
    private long count;
    private long worst;
    private long worstTimestamp;
    private String detail = "";

    /** Adds a record that was {@code distance} from where it should be. */
    void add(long timestamp, long distance) {
        if (count++ == 0 || distance > worst) {
            worst = distance;
            worstTimestamp = timestamp;
        }
    }

    /** Adds a record that only words describe. */
    void add(String latestDetail) {
        count++;
        detail = latestDetail;
    }

    boolean isDue(MachineClock clock) {
        return count > 0 && (!everLogged || clock.uptimeMillis() - loggedAt >= INTERVAL_MILLIS);
    }

    void markLogged(MachineClock clock) {
        everLogged = true;
        loggedAt = clock.uptimeMillis();
        count = 0;
    }

    /** "1 record was" or "3,212 records were". */
    String recordsWere() {
        return count == 1 ? "1 record was" : String.format(Locale.ROOT, "%,d records were", count);
    }

    /** "41 s" or "up to 41 s". */
    String distance(LongFunction<String> format) {
        return (count == 1 ? "" : "up to ") + format.apply(worst);
    }

    Instant worstTime() {
        return Instant.ofEpochMilli(worstTimestamp);
    }

    String detail() {
        return detail;
    }
}
