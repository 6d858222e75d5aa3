package dev.tidemark.internal.report;

import java.time.Instant;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The incidents of one kind since they were last logged. The first is due at once, then one summary a minute. */
final class WarningSummary {
    private static final long INTERVAL_MILLIS = 60_000;

    /** Where nothing ticks, a summary of a steady flood is overdue by this part of its interval at most. */
    private static final int UNASKED_SHARE = 16;

    private final BiFunction<Warnings, WarningSummary, String> wording;

    private boolean everLogged;
    private long loggedAt;
    private long count;
    private long unasked;
    private long worst;
    private long worstTimestamp;
    private String detail = "";
    private Origins origins = new Origins();

    WarningSummary(BiFunction<Warnings, WarningSummary, String> wording) {
        this.wording = wording;
    }

    /** Adds records that were {@code distance} from where they should be. */
    void add(long timestamp, long distance, long records, @Nullable String origin) {
        if (count == 0 || distance > worst) {
            worst = distance;
            worstTimestamp = timestamp;
        }
        count += records;
        if (origin != null) {
            origins.add(origin, distance, records);
        }
    }

    /** Adds a record that only words describe. */
    void add(String latestDetail, @Nullable String origin) {
        add(0, 0, 1, origin);
        detail = latestDetail;
    }

    /** Whether it is worth asking after this incident. In a flood, reading the clock for each would cost the most. */
    boolean mayBeDue() {
        return ++unasked >= count / UNASKED_SHARE;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isDue(LongSupplier uptime) {
        unasked = 0;
        return count > 0 && (!everLogged || uptime.getAsLong() - loggedAt >= INTERVAL_MILLIS);
    }

    /** Returns the warning, and starts again. */
    String close(Warnings warnings, LongSupplier uptime) {
        String warning = wording.apply(warnings, this) + Warnings.worst(origins);
        origins = new Origins();
        everLogged = true;
        loggedAt = uptime.getAsLong();
        count = 0;
        return warning;
    }

    /** "1 record was" or "3,212 records were". */
    String recordsWere() {
        return count == 1 ? "1 record was" : String.format(Locale.ROOT, "%,d records were", count);
    }

    /** "41 s" or "up to 41 s". */
    String distance(LongFunction<String> format) {
        return (count == 1 ? "" : "up to ") + format.apply(worst);
    }

    long worstDistance() {
        return worst;
    }

    Instant worstTime() {
        return Instant.ofEpochMilli(worstTimestamp);
    }

    String detail() {
        return detail;
    }
}
