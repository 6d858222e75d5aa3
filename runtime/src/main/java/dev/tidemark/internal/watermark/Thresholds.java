package dev.tidemark.internal.watermark;

/** Every number in the guard's rule, and what goes wrong on either side of it. Durations are in milliseconds. */
public final class Thresholds {
    /** The default of {@code maxAhead}. It is beyond ordinary clock drift, and below the smallest error of a zone. */
    public static final long DEFAULT_MAX_AHEAD_MINUTES = 15;

    /** With a smaller step, a stream without lag whose times are whole seconds would consist of jumps. */
    static final long SMALLEST_STEP = 1000;

    /** A live record may have been this long on its way, besides a step. Batching producers take about that. */
    static final long TRANSIT = 2000;

    /** Clocks that are synchronized still differ. A time this little beyond the machine's clock is the present. */
    static final long CLOCK_SKEW = 1000;

    /** A time this far beyond the clock or its source timestamp is not explained by skew, so no majority helps it. */
    static final long IMPLAUSIBLE = 60_000;

    /**
     * The margin by which a jump wins its vote. Where 30% of the times are wrong at random, a wrong jump gets there
     * about once in a million. So many records without a pause also make a split busy.
     */
    static final int QUORUM = 16;

    /** A clock that was never set is surely wrong, so two of its records weigh as much as one other. */
    static final double VOTE_OF_UNSET_CLOCK = 0.5;

    /** Of two producers that send equally much, the one that agrees with the machine's clock must win the tie. */
    static final double VOTE_AGAINST_CLOCK = 15.0 / 16;

    /** A few stray late records must not undo how far a jump was carried, and the end of a wrong run soon must. */
    static final int STRAYS_IN_A_ROW = 3;

    /** How long a vote lasts. A shorter run of wrong times is outvoted, and a backlog is delayed by this much. */
    static final long VOTE = 1000;

    /** How long a jump waits if a pause is probably only the time between two batches. */
    static final long BETWEEN_BATCHES = 10_000;

    /** How long only implausible times must have come, before the clock or the source timestamps get the blame. */
    static final long IMPLAUSIBLE_RUN = 20_000;

    /** How long a jump waits for a split that is not being read. It leaves room within the minute that a backlog may trail. */
    static final long OUT_OF_TURN = 45_000;

    /** The longest that the guard holds time on evidence of wrong times, and how long it remembers that evidence. */
    static final long LONGEST_WAIT = 300_000;

    /** How many jumps of a split wait at once. Every record votes on each, and with fewer, time would move in leaps. */
    static final int WAITING_JUMPS = 8;

    /** A gap between ticks that is longer than this, and than the gap before it, is a stall of the task. */
    static final long ORDINARY_TICK = 500;

    /** Twice Flink's default interval. A job with punctuated watermarks that has waited so long has no ticks. */
    public static final long OVERDUE_TICK = 400;

    private Thresholds() {}
}
