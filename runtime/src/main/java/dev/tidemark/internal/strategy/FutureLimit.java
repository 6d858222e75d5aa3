package dev.tidemark.internal.strategy;

import dev.tidemark.internal.text.DurationText;
import dev.tidemark.internal.watermark.Millis;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** Finds times that are too far beyond the clock, which it reads only when one comes close. */
final class FutureLimit {
    /** No wrong zone is off by more. Such an error, or a slow machine clock, must not set every record aside. */
    private static final long TRIAGES_GRACE = TimeUnit.DAYS.toMillis(1);

    private final Settings<?> settings;
    private final long mostAhead;
    private final String limit;

    private long latest = Millis.NONE;

    private FutureLimit(Settings<?> settings, long mostAhead, String limit) {
        this.settings = settings;
        this.mostAhead = mostAhead;
        this.limit = limit;
    }

    static FutureLimit ofMaxAhead(Settings<?> settings) {
        return beyondMaxAhead(settings, 0);
    }

    static FutureLimit ofTriage(Settings<?> settings) {
        long named = settings.setAsideAheadMillis;
        return named == 0
                ? beyondMaxAhead(settings, TRIAGES_GRACE)
                : new FutureLimit(settings, named, "Triage's limit is " + DurationText.exactly(named));
    }

    private static FutureLimit beyondMaxAhead(Settings<?> settings, long grace) {
        long maxAhead = settings.maxAheadOfRecord();
        return new FutureLimit(
                settings,
                settings.hasFutureLimit() ? Millis.plus(maxAhead, grace) : Long.MAX_VALUE,
                "maxAhead is " + DurationText.exactly(maxAhead));
    }

    boolean isExceededBy(long time) {
        if (time <= latest) {
            return false;
        }
        latest = Millis.plus(settings.clock.wallMillis(), mostAhead);
        return time > latest;
    }

    /** For a time that is beyond the clock. */
    String explain(long time) {
        return String.format(
                "%s: %s is %s ahead of the clock; %s.",
                settings.member(),
                Instant.ofEpochMilli(time),
                DurationText.roughly(time - settings.clock.wallMillis()),
                limit);
    }
}
