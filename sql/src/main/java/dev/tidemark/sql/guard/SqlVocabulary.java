package dev.tidemark.sql.guard;

import dev.tidemark.internal.report.Vocabulary;
import java.time.Duration;
import java.time.Instant;

/** Makes the runtime's warnings speak of what a user of SQL can type. */
final class SqlVocabulary extends Vocabulary {
    private static final long serialVersionUID = 1L;
    private static final Duration FURTHEST_BEHIND_UTC = Duration.ofHours(12);

    private final boolean isInFunction;
    private final boolean knowsZone;

    SqlVocabulary(boolean isInFunction, boolean knowsZone) {
        this.isInFunction = isInFunction;
        this.knowsZone = knowsZone;
    }

    @Override
    public String lag() {
        return "the WATERMARK interval";
    }

    @Override
    public String idleness() {
        return "'table.exec.source.idle-timeout'";
    }

    @Override
    public String advanceWhenQuiet() {
        return "'tidemark.advance-when-quiet'";
    }

    @Override
    public String zone() {
        return "the time column's zone";
    }

    @Override
    public String turnGuardOff() {
        return isInFunction ? "subtract the interval without GUARDED_WATERMARK" : "set 'tidemark.guard' = 'off'";
    }

    @Override
    public String emitOnEachRecord() {
        return "set 'scan.watermark.emit.strategy' = 'on-event'";
    }

    @Override
    public String raiseMaxAhead(String limit) {
        return "They are over " + limit + " ahead. If such times are right, " + turnGuardOff() + ".";
    }

    @Override
    public String collectLate() {
        return "select them by comparing their time with CURRENT_WATERMARK";
    }

    @Override
    public String kafkaWrapper() {
        return "";
    }

    @Override
    public String helpForGuard(Instant counted) {
        boolean isPastInEveryZone = counted.isBefore(Instant.now().minus(FURTHEST_BEHIND_UTC));
        return knowsZone || isPastInEveryZone
                ? ""
                : " The column is a TIMESTAMP of unknown zone, so the clock could not speak against a time that is hours"
                        + " ahead. "
                        + (isInFunction
                                ? "Declare it as a TIMESTAMP_LTZ."
                                : "Give the table the option 'tidemark.zone'.");
    }

    @Override
    public String noTime() {
        return "the time is NULL, and a window or a join can fail on such a row. Add WHERE … IS NOT NULL to the query, or give"
                + " the column a value with COALESCE.";
    }

    @Override
    public String wrongUnit() {
        return "Declare the column with the number's real unit. For seconds, that is TO_TIMESTAMP_LTZ(x, 0) or"
                + " EVENT_TIME(x, 'UNIX').";
    }
}
