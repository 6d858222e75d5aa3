package dev.tidemark.replay.report;

/** What a sample can support. A lag that is worked out from a sorted export would be pasted as readily as a right one. */
enum Verdict {
    NO_RECORDS(false, "There are no records, so there is no advice."),
    ALL_INVALID(false, "No record has a valid time, so there is no advice."),
    ALL_IN_THE_FUTURE(
            false,
            "Every valid time is in the future, well beyond this machine's clock, so there is no advice."
                    + " Check unit and zone."),
    NEWEST_FIRST(
            false,
            "The records are sorted newest first, so there is no advice. Only records in order of arrival show what lag"
                    + " they need."),
    MOSTLY_OUTLIERS(
            false,
            "Most records are outliers, so there is no advice. Check that they are in order of arrival, and that their"
                    + " times have one unit and zone."),
    TOO_FEW(true, "There are fewer than " + Verdict.FEWEST + " valid records, which is too few for advice."),
    NOT_IN_ORDER(
            true,
            "Many records are about as far behind as the sample is long, so there is no advice. They may be sorted or"
                    + " grouped by something other than arrival, or come from several partitions. Or the sample may be"
                    + " too short."),
    SOUND(true, "");

    private static final int FEWEST = 8;

    /** Whether it means anything to say how far behind the records are. */
    final boolean hasDistances;

    final String whyNoAdvice;

    Verdict(boolean hasDistances, String whyNoAdvice) {
        this.hasDistances = hasDistances;
        this.whyNoAdvice = whyNoAdvice;
    }

    static Verdict on(Findings findings) {
        if (!findings.hasUsableTimes()) {
            return findings.records == 0 ? NO_RECORDS : findings.valid() == 0 ? ALL_INVALID : ALL_IN_THE_FUTURE;
        }
        if (findings.order.isNewestFirst()) {
            return NEWEST_FIRST;
        }
        if (2 * (findings.outliers - findings.beyondStamp) > findings.valid()) {
            return MOSTLY_OUTLIERS;
        }
        if (findings.right() < FEWEST) {
            return TOO_FEW;
        }
        // With only two keys one after the other, three eighths of the records are over a quarter of the length behind.
        return findings.behind.atPercentile(75) > findings.order.progress() / 4 ? NOT_IN_ORDER : SOUND;
    }
}
