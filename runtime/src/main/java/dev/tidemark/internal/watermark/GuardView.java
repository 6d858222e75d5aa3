package dev.tidemark.internal.watermark;

/** What others may see of a guard. Looking changes nothing. A time is {@link Millis#NONE} until there is one. */
public interface GuardView {
    /** What the latest times are taken for, as of the last tick, if all of them were left out. */
    enum LeftOut {
        /** The last time was admitted. */
        NONE,
        WAITING,
        /** They carry on from the times before, and only came early. Time moves up to them with the clock. */
        EARLY,
        /** They are the split's whole traffic, so time moves with the clock. */
        TRAFFIC,
        /** For a long while, the split has had only these, and they are too few to be its traffic. */
        STRAYS;

        public boolean movesTime() {
            return this == EARLY || this == TRAFFIC;
        }
    }

    GuardRule rule();

    /** The newest time that counts. */
    long newest();

    /** The time that the watermark follows: the newest, or the highest if the guard is off. */
    long current();

    /** What that would be after a tick now, as far as it needs no judgement. */
    long expected();

    /** The highest time that is neither left out nor refuted. */
    long front();

    /** The newest time that would count if no record objected any more. */
    default long likelyNewest() {
        return Math.max(current(), front());
    }

    /**
     * A time beyond the front that a quarter of the last records have reached, in a split that has fallen silent; or
     * {@link Millis#NONE}. That many are no strays, although later records have refuted them.
     */
    long disputed();

    /** The highest of all times, which is the one that Flink's own generator follows. */
    long highest();

    /** The wall clock, as it was last read. */
    long clock();

    LeftOut leftOut();
}
