package dev.tidemark.promises;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/** Makes up the records of a {@link Scenario}. */
final class Topic {
    /** The producers stop this long after the job has started. */
    static final long LIVE_FOR = 2 * MINUTE;

    record Stored(long time, long stamp, long readableAt, boolean isAhead) {}

    private final Scenario scenario;
    private final SplittableRandom random;
    private final boolean isFirst;
    private final boolean isSlow;
    private final long spacing;
    private final long error;
    private final long percentAhead;
    private final long run;
    private final long pastClock;

    // A delayed feed uploads in batches, and has one outage.
    private final long uploadEvery;
    private final long outageFrom;
    private final long outageUntil;

    private long loneOutlier;

    private Topic(Scenario scenario, int split) {
        this.scenario = scenario;
        this.random = scenario.random;
        this.isFirst = split == 0;
        this.isSlow = !isFirst && scenario.fault != Fault.MOSTLY_FUTURE && random.nextInt(4) == 0;
        this.spacing = isSlow
                ? 15 * SECOND
                : scenario.oneOf(10, 100, 100, 3 * SECOND, scenario.backlog > 0 ? HOUR : 2 * SECOND);
        this.error = scenario.oneOf(4 * MINUTE, 10 * MINUTE, 2 * HOUR, 8 * HOUR, 30_000 * DAY);
        this.percentAhead = scenario.oneOf(1, 10, isSlow ? 1 : 30);
        this.run = scenario.oneOf(20, 100);
        this.pastClock = random.nextInt(3);
        boolean isDelayed = scenario.delay != 0;
        this.uploadEvery = isDelayed ? scenario.oneOf(1, 1, 3 * SECOND, 8 * SECOND) : 1;
        this.outageFrom = NOW + 20 * SECOND + random.nextLong(2 * SECOND);
        this.outageUntil = outageFrom + (isDelayed ? scenario.oneOf(0, 12 * SECOND, 40 * SECOND) : 0);
    }

    /** The records of each split, in the order in which they were stored. */
    static List<Deque<Stored>> of(Scenario scenario) {
        if (scenario.twist == Scenario.Twist.SHORT_SPLITS) {
            return cut(new Topic(scenario, 0).records(scenario.backlog), scenario.splits);
        }
        List<Deque<Stored>> splits = new ArrayList<>();
        for (int split = 0; split < scenario.splits; split++) {
            Topic topic = new Topic(scenario, split);
            long backlog = scenario.backlog / scenario.splits;
            splits.add(new ArrayDeque<>(topic.records(topic.isSlow ? Math.min(5, backlog) : backlog)));
        }
        return splits;
    }

    private static List<Deque<Stored>> cut(List<Stored> records, int files) {
        List<Deque<Stored>> splits = new ArrayList<>();
        for (int i = 0; i < files; i++) {
            splits.add(new ArrayDeque<>(records.subList(i * records.size() / files, (i + 1) * records.size() / files)));
        }
        return splits;
    }

    private List<Stored> records(long backlog) {
        loneOutlier = random.nextLong(backlog + Math.max(8, Math.min(1000, LIVE_FOR / spacing)));
        List<Stored> records = new ArrayList<>();
        for (long left = backlog; left > 0; left--) {
            records.add(record(records.size(), NOW - left * spacing - left / 700 * scenario.night));
        }
        for (long at = NOW + random.nextLong(Math.min(spacing, MINUTE)); at < NOW + LIVE_FOR; at += spacing) {
            records.add(record(records.size(), at));
        }
        return records;
    }

    private Stored record(int index, long sentAt) {
        long behind = scenario.delay - (sentAt >= outageFrom ? scenario.skipped : 0);
        long right = sentAt - behind - random.nextLong(Math.min(scenario.lag, 1500) + 1);
        long time = spoil(index, right);
        boolean isHeldUp = sentAt >= outageFrom && sentAt < outageUntil;
        long uploadedAt = isHeldUp ? outageUntil : sentAt + Math.floorMod(outageFrom - sentAt, uploadEvery);
        return new Stored(time, stamp(index, sentAt, time), uploadedAt + scenario.transit, time > right);
    }

    private long spoil(int index, long right) {
        boolean isInRun = spacing <= 100 && index / run % 10 == 9;
        return switch (scenario.fault) {
            case NONE -> right;
            case STRAGGLERS -> random.nextInt(100) == 0 ? right - scenario.lag - random.nextLong(MINUTE) : right;
            case ONE_AHEAD -> index == loneOutlier ? right + error : right;
            case SHARE_AHEAD -> random.nextInt(100) < percentAhead ? right + error : right;
            case RUNS_AHEAD -> isInRun ? right + error : right;
            case RUNS_BEHIND -> isInRun ? inThePast(index, right) : right;
            case SPLIT_AHEAD -> isFirst ? right + HOUR : right;
            case MOSTLY_FUTURE -> index * spacing % (15 * SECOND) == 0 ? right : right + error;
        };
    }

    private long inThePast(int index, long right) {
        return pastClock == 0 ? NOW - 30 * DAY : pastClock == 1 ? index * spacing : right - HOUR;
    }

    private long stamp(int index, long sentAt, long time) {
        return switch (scenario.stamps) {
            case NONE -> NONE;
            case WHEN_STORED -> sentAt + scenario.transit;
            case EVENT_TIME -> time;
            case THREE_SECONDS_SLOW -> sentAt - 3 * SECOND;
            case STUCK -> NOW - 400 * DAY;
            case HOURS_SLOW_AFTER_THE_FIRST -> index < 5 ? sentAt : sentAt - 3 * HOUR;
        };
    }
}
