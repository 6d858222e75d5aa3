package dev.tidemark.sql.guard;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.text.Printable;
import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** What a running job needs to know of a time column in order to guard it. */
public final class TimeColumn implements Serializable {
    private static final long serialVersionUID = 1L;

    final Duration interval;

    private final String name;
    private final boolean isChangelog;
    private final boolean isInFunction;

    /** The zone whose local times the values are. It is null if that is not known. */
    private final @Nullable ZoneId zone;

    private TimeColumn(
            String name,
            Duration interval,
            boolean isLocal,
            @Nullable ZoneId zone,
            boolean isChangelog,
            boolean isInFunction) {
        // The name goes into warnings, and a quoted identifier can hold anything.
        this.name = name.matches("[\\w.]+") ? name : Printable.quote(name);
        this.interval = interval;
        this.zone = isLocal ? zone : ZoneOffset.UTC;
        this.isChangelog = isChangelog;
        this.isInFunction = isInFunction;
    }

    /** A column {@code isLocal} if it is a {@code TIMESTAMP}, and only then does the zone apply. */
    public static TimeColumn ofTable(
            String name, Duration interval, boolean isLocal, @Nullable ZoneId zone, boolean isChangelog) {
        return new TimeColumn(name, interval, isLocal, zone, isChangelog, false);
    }

    /** A function is not told the names of its table and its column, so warnings have its own. Nor is it told a zone. */
    public static TimeColumn ofFunction(String name, Duration interval, boolean isLocal, boolean isChangelog) {
        return new TimeColumn(name, interval, isLocal, null, isChangelog, true);
    }

    public boolean isChangelog() {
        return isChangelog;
    }

    /** The clock that the times are measured against. Each subtask needs its own. */
    LocalClock newClock() {
        return new LocalClock(zone);
    }

    /** Zero is no idleness. */
    EventTimeStrategy<Long> strategy(LocalClock clock, Duration idleness) {
        EventTimeStrategy<Long> strategy = StrategyAccess.watching(
                        name, new SqlVocabulary(isInFunction, zone != null), isChangelog)
                .withMaxLag(interval);
        return StrategyAccess.to(
                        idleness.isZero() || idleness.isNegative() ? strategy : strategy.withIdleness(idleness))
                .withClock(clock);
    }
}
