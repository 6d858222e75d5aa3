package dev.tidemark.promises;

import dev.tidemark.promises.Scenario.Feed;
import java.util.List;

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
    MOSTLY_FUTURE;

    /** The last two are faults only because the times are beyond the clock. */
    List<Feed> feeds() {
        return this == SPLIT_AHEAD || this == MOSTLY_FUTURE ? List.of(Feed.LIVE) : List.of(Feed.values());
    }
}
