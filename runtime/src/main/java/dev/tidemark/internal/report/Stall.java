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
        /** The guard cannot tell which of a split's last times are right, since they are far apart and in no order. */
        GUARD_AMID_DISORDER,
        SHORT_SPLITS,
        /** The subtask is idle, and {@code advanceWhenQuiet} cannot help. */
        NO_RECORD_YET,
        ALL_SILENT;

        /** A subtask cannot tell these from a night, in which the others are silent too. */
        boolean mayBeHealthy() {
            return this == NO_RECORD_YET || this == ALL_SILENT;
        }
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

    /** Whether {@code advanceWhenQuiet} is set, and no record has come since the subtask started. */
    public boolean cannotAdvance;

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
                + (cannotAdvance
                        ? " Without a record, " + words.advanceWhenQuiet()
                                + " has no time to move on from. Windows that"
                                + " were restored wait for the next record, and lose nothing."
                        : "")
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
            case GUARD_AMID_DISORDER:
                return split + " has times such as " + Instant.ofEpochMilli(lastSeen) + ", which the outlier guard is"
                        + " holding back, because much earlier ones came between them. If all are right, raise "
                        + words.lag() + " to cover that disorder, or " + words.turnGuardOff() + ".";
            case SHORT_SPLITS:
                return "Records come, but each split ends before Flink asks it for a watermark, as a small file does. To"
                        + " emit one with each record, " + words.emitOnEachRecord() + ".";
            case NO_RECORD_YET:
                return "No record has come since this subtask started.";
            case ALL_SILENT:
                return "All of this subtask's splits are silent. If other subtasks or inputs still have records, this one"
                        + " holds their windows back: set " + words.idleness()
                        + ". If all are silent, as at night, set "
                        + words.advanceWhenQuiet() + " to have the last windows fire.";
        }
        throw new AssertionError(cause);
    }
}
