package dev.tidemark.sql.function;

import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.text.Parts;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a local time that occurs twice as the earlier one, so that a function's result depends on its text alone. */
final class FirstPass extends ReadContext {
    private static final Logger LOG = LoggerFactory.getLogger("dev.tidemark.EventTime");
    private static final long BETWEEN_WARNINGS = TimeUnit.MINUTES.toNanos(1);

    private final String function;
    private final Parts parts = new Parts();

    private long warnedAt = System.nanoTime() - BETWEEN_WARNINGS;

    FirstPass(String function) {
        this.function = function;
    }

    @Override
    public long choose(long earlier, long later) {
        if (System.nanoTime() - warnedAt >= BETWEEN_WARNINGS) {
            warnedAt = System.nanoTime();
            LOG.warn(
                    "{}: a time is in the hour that repeats when daylight saving ends. It was read as {}, and could also be"
                            + " {}. Rows from the second pass are an hour early, and may be late. Write times with their"
                            + " offset.",
                    function,
                    Instant.ofEpochMilli(earlier),
                    Instant.ofEpochMilli(later));
        }
        return earlier;
    }

    @Override
    public Parts parts() {
        return parts;
    }
}
