package dev.tidemark.internal.report;

import org.jspecify.annotations.Nullable;

/** Hears from an assigner about times that could not simply be read. */
public interface ReadObserver {
    void onInvalid(String reason, Outcome outcome, @Nullable String origin);

    /** A local time happened twice, and the earlier reading was taken. */
    void onAmbiguousTime(long earlier);

    /** What became of a record with an invalid time. */
    enum Outcome {
        FAILED("failed the task"),
        SET_ASIDE("set aside by Triage"),
        SET_ASIDE_AS_OUTLIER("set aside by Triage"),
        TOOK_RECORD_TIMESTAMP("took the record timestamp"),
        REPAIRED_AS_OUTLIER("took the record timestamp"),
        TREATED_AS_LATE("went on with the time 0"),
        PASSED_ON("went on unchanged");

        private final String description;

        Outcome(String description) {
            this.description = description;
        }

        String description() {
            return description;
        }
    }
}
