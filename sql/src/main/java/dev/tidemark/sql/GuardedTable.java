package dev.tidemark.sql;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.check.ValueProblem;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.text.Printable;
import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** What a running job needs to know of one table in order to guard it. */
final class GuardedTable implements Serializable {
    private static final long serialVersionUID = 1L;

    /** No zone is further ahead of UTC, so a local time that is not beyond this one's clock may be right. */
    private static final ZoneId FURTHEST_AHEAD = ZoneOffset.ofHours(14);

    final String name;
    final @Nullable Duration quiet;

    /** The job's idle timeout, or zero. It is the only one that Flink applies to a source without watermark pushdown. */
    final Duration jobsIdleness;

    private final String column;
    private final Duration interval;
    private final ZoneId clockZone;
    private final boolean knowsZone;

    GuardedTable(String name, WatermarkClause clause, TableOptions options, Duration jobsIdleness) {
        if (options.zone != null && !clause.isLocal()) {
            throw TableOptions.refusal(
                    TableOptions.ZONE,
                    ValueProblem.NO_EFFECT.in(
                            "zone", "zone", "a TIMESTAMP_LTZ is an instant already and is never shifted"));
        }
        this.name = name;
        this.quiet = options.quiet;
        this.jobsIdleness = jobsIdleness;
        this.column = clause.column.getName();
        this.interval = clause.interval;
        this.knowsZone = options.zone != null || !clause.isLocal();
        this.clockZone = options.zone != null ? options.zone : knowsZone ? ZoneOffset.UTC : FURTHEST_AHEAD;
    }

    /** The clock that the table's times are measured against. Each subtask needs its own. */
    LocalClock newClock() {
        return new LocalClock(clockZone, knowsZone);
    }

    /** A strategy for the values of the table's {@code WATERMARK} clause. Zero is no idleness. */
    EventTimeStrategy<Long> strategy(LocalClock clock, Duration idleness, boolean emitsOnEvent) {
        // The names go into warnings, and a quoted identifier can hold anything.
        String member = name + "." + column;
        EventTimeStrategy<Long> strategy = StrategyAccess.readingSqlWatermarks(
                        member.matches("[\\w.]+") ? member : Printable.quote(member), interval)
                .withWatermarks(emitsOnEvent ? Watermarks.PUNCTUATED : Watermarks.PERIODIC);
        strategy = quiet == null ? strategy : strategy.withAdvanceWhenQuiet(quiet);
        strategy = idleness.isZero() || idleness.isNegative() ? strategy : strategy.withIdleness(idleness);
        return StrategyAccess.to(strategy).withClock(clock);
    }
}
