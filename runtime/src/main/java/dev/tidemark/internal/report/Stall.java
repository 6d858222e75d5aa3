package dev.tidemark.internal.report;

import dev.tidemark.internal.text.DurationText;
import dev.tidemark.internal.text.Printable;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Why a subtask's time stands still, in words. A time that is not known is {@link Long#MIN_VALUE}. */
public final class Stall {
    /** Which kind of split holds it. */
    public enum Cause {
        NO_SPLIT,
        EMPTY,
        SILENT,
        FROZEN,
        GUARD,
        /** It is no fault. */
        ALL_SILENT
    }

    public final Cause cause;
    public long millis;
    public long watermark = Long.MIN_VALUE;

    /** The newest time in any split, if that is beyond the one in the split that holds it. */
    public long furthest = Long.MIN_VALUE;

    // Of the split that holds it.
    public long lastSeen = Long.MIN_VALUE;

    /** How far that was beyond the clock. */
    public long lead;

    public @Nullable String name;
    public Supplier<@Nullable String> lastOrigin = () -> null;

    public Stall(Cause cause) {
        this.cause = cause;
    }

    String describe(Vocabulary words, String ifTimesAreMeant) {
        String origin = lastOrigin.get();
        return "event time has stood still for " + DurationText.roughly(millis)
                + (watermark == Long.MIN_VALUE ? ", with no watermark" : " at " + Instant.ofEpochMilli(watermark))
                + ", so no window fires. "
                + (furthest == Long.MIN_VALUE
                        ? ""
                        : "Other splits have reached " + Instant.ofEpochMilli(furthest) + ". ")
                + causeAndRemedy(words, ifTimesAreMeant)
                + (origin == null ? "" : " Its last record came from " + Printable.quote(origin) + ".");
    }

    private String causeAndRemedy(Vocabulary words, String ifTimesAreMeant) {
        String split = name == null ? "A split" : "The split " + Printable.quote(name, 200);
        switch (cause) {
            case NO_SPLIT:
                return "This subtask has no split, or has never had a record. Set " + words.idleness()
                        + ", or use less parallelism.";
            case EMPTY:
                return split + " has never had a record. Set or lower " + words.idleness()
                        + ", or use less parallelism.";
            case SILENT:
                return split + " has fallen silent while others go on. Set or lower " + words.idleness() + " or "
                        + words.advanceWhenQuiet() + ".";
            case FROZEN:
                return split + " has records, but their times do not advance. Check the producer's clock, and that the"
                        + " time is taken from the right field.";
            case GUARD:
                return split + " has times such as " + Instant.ofEpochMilli(lastSeen) + ", which the outlier guard is"
                        + " holding back. " + ifTimesAreMeant;
            case ALL_SILENT:
                return "All of this subtask's splits are silent, which is no fault. For the last windows to fire all the"
                        + " same, set " + words.advanceWhenQuiet() + ".";
        }
        throw new AssertionError(cause);
    }
}
