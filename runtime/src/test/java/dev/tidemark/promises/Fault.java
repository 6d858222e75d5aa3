package dev.tidemark.promises;

/** What is wrong with the times of a {@link Scenario}. */
enum Fault {
    NONE,
    /** One record in a hundred is up to a minute further behind than {@code maxLag}. */
    STRAGGLERS,
    /** One record of each split is ahead. */
    ONE_AHEAD,
    /** Up to 30% of the records are ahead, at random. */
    SHARE_AHEAD,
    /** A tenth of the records are ahead, in runs of up to a hundred. */
    RUNS_AHEAD,
    /** A tenth of the records are from a stuck clock, an unset one or the wrong zone, in runs of up to a hundred. */
    RUNS_BEHIND,
    /** All records of the first split are an hour ahead. */
    SPLIT_AHEAD,
    /** On a live stream, most records are over a minute beyond the clock, in runs of up to 15 s. */
    MOSTLY_FUTURE
}
