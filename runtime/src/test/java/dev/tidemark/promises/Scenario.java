package dev.tidemark.promises;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.SECOND;

import java.util.SplittableRandom;

/** One random source: its settings, how fast it can read, and what else happens to it. */
final class Scenario {
    /** When the records come. */
    enum Feed {
        LIVE,
        /** Many wait at the start, and two minutes of live ones follow. */
        BACKLOG,
        /** They come at real speed but behind the clock, in batches, and with an outage in which splits may go idle. */
        DELAYED,
        /** As delayed, but ahead of the clock, and read with the strategy of a job that has changed one word. */
        AHEAD
    }

    /** What a subtask does besides reading its splits in turn. */
    enum Twist {
        NONE,
        /** It reads its splits one after the other and closes each, as with files. */
        SHORT_SPLITS,
        /** Splits that are ahead are paused. */
        ALIGNMENT,
        /** It fails now and then, and starts again with empty generators. */
        RESTORES,
        PUNCTUATED,
        /** Its watermark interval is anything from 10 ms to a minute. */
        ANY_INTERVAL,
        /** Each subtask's own clock is up to half a minute fast or slow. */
        CLOCKS_DIFFER
    }

    /** The timestamps that the source gives its records. */
    enum Stamps {
        NONE,
        WHEN_STORED,
        EVENT_TIME,
        THREE_SECONDS_SLOW,
        STUCK,
        HOURS_SLOW_AFTER_THE_FIRST
    }

    /** The share of its speed at which Flink's activity clock ran in a real backfill. */
    private static final double UNDER_BACKPRESSURE = 0.016;

    final SplittableRandom random;
    final Fault fault;
    final Twist twist;
    final Feed feed;
    final int subtasks;
    final int splits;
    final long lag;

    /** Zero for none. */
    final long idleness;

    final long interval;
    final long recordsPerSecond;
    final long batch;
    final double activeShare;

    /** For how long the job is blocked altogether, every 40 s. */
    final long blockedFor;

    /** The records that wait at the start. */
    final long backlog;

    /** The gap in time after every 700 records of the backlog. */
    final long night;

    /** How far a feed is behind the clock, which is below zero if it is ahead, and how much it skips in its outage. */
    final long delay;

    final long skipped;
    final long transit;
    final Stamps stamps;

    private final int seed;

    Scenario(int seed, Fault fault, Feed feed, Twist twist) {
        boolean isLive = feed != Feed.BACKLOG;
        this.seed = seed;
        this.random = new SplittableRandom(seed);
        this.fault = fault;
        this.twist = twist;
        this.feed = feed;
        this.splits =
                (int) (twist == Twist.SHORT_SPLITS ? oneOf(4, 40) : oneOf(fault == Fault.SPLIT_AHEAD ? 2 : 1, 3, 8));
        this.subtasks = twist == Twist.SHORT_SPLITS ? 1 : (int) Math.min(splits, oneOf(1, 2, 3));
        this.lag = oneOf(0, SECOND, 5 * SECOND, 10 * SECOND, MINUTE);
        this.idleness = oneOf(0, 0, 2 * SECOND, 5 * SECOND, 10 * SECOND, 30 * SECOND);
        this.interval = twist == Twist.ANY_INTERVAL
                ? oneOf(10, 30, 700, 5 * SECOND, 17 * SECOND, MINUTE)
                : oneOf(50, 200, 200, 200, 200, SECOND);
        this.recordsPerSecond = isLive ? 50_000 : oneOf(1000, 5000, 50_000);
        this.batch = oneOf(100, 500, 5000);
        this.activeShare = isLive || random.nextBoolean() ? 1 : UNDER_BACKPRESSURE;
        this.blockedFor = activeShare == 1 ? 0 : oneOf(0, 0, 15 * SECOND);
        this.backlog = isLive ? 0 : oneOf(2000, 20_000, 60_000);
        this.night = isLive ? 0 : oneOf(0, 4 * HOUR);
        this.delay = switch (feed) {
            case DELAYED -> oneOf(MINUTE, 3 * HOUR, 30 * DAY);
            case AHEAD -> -oneOf(3 * SECOND, 2 * MINUTE, 8 * HOUR);
            case LIVE, BACKLOG -> 0;
        };
        this.skipped = delay > HOUR ? oneOf(0, 10 * MINUTE) : 0;
        this.transit = isLive ? oneOf(0, 50, 1500) : oneOf(50, 50, 30 * SECOND);
        this.stamps = Stamps.values()[random.nextInt(Stamps.values().length)];
    }

    /** Sparse records leap away from source timestamps that fall behind, and batches and backlogs leap beyond a clock that is near. */
    boolean hasLeaps() {
        return night > 0
                || delay == -3 * SECOND
                || (backlog > 0 && twist == Twist.CLOCKS_DIFFER)
                || skipped > 0
                || (backlog > 0 && (stamps == Stamps.STUCK || stamps == Stamps.HOURS_SLOW_AFTER_THE_FIRST));
    }

    /** Whether right times can be beyond a subtask's clock. */
    boolean isBeyondClock() {
        return feed == Feed.AHEAD || twist == Twist.CLOCKS_DIFFER;
    }

    /** A small file, or a split after a last restore, may have too few records to be followed beyond the clock. */
    boolean endsOnFirstRecordsAhead() {
        return feed == Feed.AHEAD && (twist == Twist.RESTORES || twist == Twist.SHORT_SPLITS);
    }

    long oneOf(long... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Override
    public String toString() {
        return ("seed %d, %s, %s, %s: %d splits in %d subtasks, lag %d, idleness %d, interval %d, %d a second in batches of %d, active %s,"
                        + " blocked %d, backlog %d, night %d, delay %d less %d, transit %d, stamps %s")
                .formatted(
                        seed,
                        fault,
                        feed,
                        twist,
                        splits,
                        subtasks,
                        lag,
                        idleness,
                        interval,
                        recordsPerSecond,
                        batch,
                        activeShare,
                        blockedFor,
                        backlog,
                        night,
                        delay,
                        skipped,
                        transit,
                        stamps);
    }
}
