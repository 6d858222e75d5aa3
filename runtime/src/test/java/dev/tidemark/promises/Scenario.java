package dev.tidemark.promises;

import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.SECOND;

import java.util.SplittableRandom;

/** One random source subtask: its settings, how fast it can read, and what else happens to it. */
final class Scenario {
    /** What a subtask does besides reading its splits in turn. */
    enum Twist {
        NONE,
        /** It reads its splits one after the other and closes each, as with files. */
        SHORT_SPLITS,
        /** Splits that are ahead are paused. */
        ALIGNMENT,
        /** It fails now and then, and starts again with empty generators. */
        RESTORES,
        /** Each split is behind the clock by a time of its own, and has outages in which it may go idle. */
        OUTAGES,
        PUNCTUATED,
        /** Its watermark interval is anything from 10 ms to a minute. */
        ANY_INTERVAL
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
    final boolean isLive;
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

    /** The records that wait at the start. Two minutes of live ones follow. */
    final long backlog;

    final long transit;
    final Stamps stamps;

    private final int seed;

    Scenario(int seed, Fault fault, Twist twist, boolean isLive) {
        this.seed = seed;
        this.random = new SplittableRandom(seed);
        this.fault = fault;
        this.twist = twist;
        this.isLive = isLive;
        this.splits =
                (int) (twist == Twist.SHORT_SPLITS ? oneOf(4, 40) : oneOf(fault == Fault.SPLIT_AHEAD ? 2 : 1, 3, 8));
        this.lag = oneOf(0, SECOND, 5 * SECOND, 10 * SECOND, MINUTE);
        this.idleness = oneOf(0, 0, 0, 2 * SECOND, 5 * SECOND, 30 * SECOND);
        this.interval = twist == Twist.ANY_INTERVAL
                ? oneOf(10, 30, 700, 5 * SECOND, 17 * SECOND, MINUTE)
                : oneOf(50, 200, 200, 200, 200, SECOND);
        this.recordsPerSecond = isLive ? 50_000 : oneOf(1000, 5000, 50_000);
        this.batch = oneOf(100, 500, 5000);
        this.activeShare = isLive || random.nextBoolean() ? 1 : UNDER_BACKPRESSURE;
        this.blockedFor = activeShare == 1 ? 0 : oneOf(0, 0, 15 * SECOND);
        this.backlog = isLive ? 0 : oneOf(2000, 20_000, 60_000);
        this.transit = isLive ? oneOf(0, 50, 1500) : oneOf(50, 50, 30 * SECOND);
        this.stamps = Stamps.values()[random.nextInt(Stamps.values().length)];
    }

    long oneOf(long... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Override
    public String toString() {
        return ("seed %d, %s, %s: %d splits, lag %d, idleness %d, interval %d, %d a second in batches of %d, active %s,"
                        + " blocked %d, backlog %d, transit %d, stamps %s")
                .formatted(
                        seed,
                        fault,
                        twist,
                        splits,
                        lag,
                        idleness,
                        interval,
                        recordsPerSecond,
                        batch,
                        activeShare,
                        blockedFor,
                        backlog,
                        transit,
                        stamps);
    }
}
