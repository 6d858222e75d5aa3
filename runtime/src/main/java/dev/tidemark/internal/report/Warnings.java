package dev.tidemark.internal.report;

import dev.tidemark.internal.text.DurationText;
import dev.tidemark.internal.text.Printable;
import java.time.Instant;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The words of what a running job says about one declaration. */
public final class Warnings {
    private static final int ORIGINS_NAMED = 3;

    private final String member;
    private final long maxLag;
    private final long maxAhead;
    private final long advanceWhenQuiet;
    private final boolean isGuardOff;
    private final Vocabulary words;

    public Warnings(
            String member, long maxLag, long maxAhead, long advanceWhenQuiet, boolean isGuardOff, Vocabulary words) {
        this.member = member;
        this.maxLag = maxLag;
        this.maxAhead = maxAhead;
        this.advanceWhenQuiet = advanceWhenQuiet;
        this.isGuardOff = isGuardOff;
        this.words = words;
    }

    /** For {@code onLate = FAIL}. */
    public String lateFailure(long time, long behind, LateCause cause) {
        Instant instant = Instant.ofEpochMilli(time);
        return String.format(
                "%s: %s is %s behind; maxLag is %s. %s To let the job go on, set onLate = LOG.",
                member,
                instant,
                DurationText.atMost(behind),
                DurationText.exactly(maxLag),
                cure(cause, instant.plusMillis(behind)));
    }

    /** Ends a message about one record. */
    public static String cameFrom(@Nullable String origin) {
        return origin == null ? "" : " It came from " + Printable.quote(origin) + ".";
    }

    /** Ends a warning. */
    static String worst(Origins origins) {
        StringJoiner worst = new StringJoiner(", ", " The worst origins: ", ".").setEmptyValue("");
        for (Origins.Entry entry : origins.worst(ORIGINS_NAMED)) {
            worst.add(String.format(
                    Locale.ROOT,
                    "%s (%s%,d record%s%s)",
                    Printable.quote(entry.origin),
                    origins.hasForgotten() ? "at least " : "",
                    entry.records,
                    entry.records == 1 ? "" : "s",
                    entry.furthest == 0 ? "" : ", up to " + DurationText.roughly(entry.furthest)));
        }
        return worst.toString();
    }

    String late(WarningSummary summary, LateCause cause) {
        return String.format(
                "%s: %s %s behind; %s is %s. The furthest was %s. %s",
                member,
                summary.recordsWere(),
                summary.distance(DurationText::atMost),
                words.lag(),
                DurationText.exactly(maxLag),
                summary.worstTime(),
                cure(cause, summary.worstTime().plusMillis(summary.worstDistance())));
    }

    private String cure(LateCause cause, Instant newest) {
        String orCollect = ", or " + words.collectLate() + ".";
        switch (cause) {
            case JUMP:
                return "Time had jumped ahead to " + newest + ", and such records carry on from before the jump."
                        + " If that is a wrong time, correct the clock and zone of its producer. If it is right, they were held up"
                        + " or come from a slow clock. Windows may drop such records: " + words.collectLate() + "."
                        + words.helpForGuard(newest);
            case FAR_BEHIND:
                return "The newest time was " + newest + ", and that is more than ordinary disorder. Either such"
                        + " records were delivered late, as when a device uploads after being offline, or a producer's"
                        + " clock, zone or unit is wrong. Windows may drop such records: " + words.collectLate() + "."
                        + words.helpForGuard(newest);
            case IDLE_SPLIT:
                return "Such records are in order within their split, but other splits moved time to " + newest
                        + " while it was idle. Windows may drop them: raise " + words.idleness()
                        + " above the longest that a split's records can be held up" + orCollect;
            case NEW_SPLIT:
                return "Such records are in order within their split, but time had moved to " + newest + " before it"
                        + " was opened, as when files are read out of order or a partition is added. Windows may drop"
                        + " them: read splits in order of time, run a bounded job in batch mode" + orCollect;
            case SILENCE:
                return "Time had been advanced to " + newest + " during a silence; " + words.advanceWhenQuiet() + " is "
                        + DurationText.exactly(advanceWhenQuiet) + ". Windows may drop such records: raise that above"
                        + " the longest that records can be held up."
                        + words.kafkaWrapper();
            case NO_WATERMARK_YET:
                return "There was no watermark yet, so no window dropped them. Later ones may be dropped: raise "
                        + words.lag() + orCollect;
            case DISORDER:
                return "Windows may drop such records: raise " + words.lag() + orCollect;
        }
        throw new AssertionError(cause);
    }

    String stall(Stall stall) {
        return member + ": " + stall.describe(words, ifTimesAreMeant(stall.lead));
    }

    String stallEnd(long millis, boolean isIdle) {
        return member + ": event time moves again after " + DurationText.roughly(millis)
                + (isIdle ? ", as this subtask is now idle." : ".");
    }

    String blindToBackpressure() {
        return member + ": " + words.advanceWhenQuiet()
                + " has no effect, because this Flink release cannot tell backpressure from"
                + " silence. Use 1.19.3, 1.20.1 or later." + words.kafkaWrapper();
    }

    String invalid(WarningSummary summary) {
        return summary.recordsWere() + " invalid and " + summary.detail();
    }

    String ambiguous(WarningSummary summary) {
        return String.format(
                "%s: %s in the hour that repeats when daylight saving ends, with no record timestamp, clock or earlier record to"
                        + " tell the passes apart. The earlier reading was taken, such as %s. Write times with their"
                        + " offset, or use a source that stamps its records.",
                member, summary.recordsWere(), summary.worstTime());
    }

    String outliers(WarningSummary summary) {
        return ahead(summary, "the stream or the clock") + " Check the producer's clock and zone.";
    }

    String outliersWithinDisorder(WarningSummary summary) {
        return ahead(summary, "the stream") + " If the clocks are right, records are further out of order than "
                + words.lag() + ", which is " + DurationText.exactly(maxLag) + ". Then raise " + words.lag() + ".";
    }

    private String ahead(WarningSummary summary, String ofWhat) {
        return String.format(
                "%s: %s %s ahead of %s, and %s. The furthest was %s.",
                member,
                summary.recordsWere(),
                summary.distance(DurationText::roughly),
                ofWhat,
                isGuardOff ? "moved the watermark because the guard is off" : "kept from moving the watermark",
                summary.worstTime());
    }

    String followingClock(WarningSummary summary) {
        return String.format(
                "%s: a split's watermark follows this machine's clock, so its results wait. All of its recent records are"
                        + " ahead of that, by %s, such as %s. Check %s and the clocks. %s",
                member,
                summary.distance(DurationText::roughly),
                summary.worstTime(),
                words.zone(),
                ifTimesAreMeant(summary.worstDistance()));
    }

    /** What lets times count that are held back, and are {@code lead} beyond the clock. */
    private String ifTimesAreMeant(long lead) {
        return lead > maxAhead
                ? words.raiseMaxAhead(DurationText.exactly(maxAhead))
                : "If such times are right, " + words.turnGuardOff() + ".";
    }

    String aheadOfClock(long time, long lead) {
        return String.format(
                "%s: the watermark follows times that are %s ahead of this machine's clock, such as %s. Local times that are"
                        + " read as UTC look like this, and so does a wrong clock. Check %s and the clocks.",
                member, DurationText.roughly(lead), Instant.ofEpochMilli(time), words.zone());
    }
}
