package dev.tidemark.promises;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.oneWord;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Split;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** Twenty minutes of one partition that a thousand random devices write to. Each wrong clock has its own error. */
final class Fleet {
    /** Where the right times are, beside the machine's clock. */
    enum Feed {
        LIVE,
        /** The job starts ten minutes behind. */
        CATCHING_UP,
        DELAYED,
        AHEAD
    }

    enum Clocks {
        /** One device is fast, and goes on sending while an outage holds the others up. */
        ONE_FAST,
        /** Up to a fifth are fast, each by a second to ten minutes. */
        MINUTES_FAST,
        UP_TO_A_YEAR_FAST,
        FAST_AND_SLOW
    }

    /** The shares of the right records that each strategy loses, and that it would keep if no time were wrong. */
    record Losses(double tidemark, double flink, long onlyByTidemark) {}

    /** Moments count from the first record. */
    private record Sent(long storedAt, long time, boolean isRight) {}

    private static final int DEVICES = 1000;
    private static final long LENGTH = 20 * MINUTE;
    private static final long OUTAGE_AT = 12 * MINUTE;
    private static final long TRANSIT = 50;

    private final SplittableRandom random;
    private final Clocks clocks;
    private final long lag;
    private final long offset;
    private final long backlog;

    Fleet(int seed, Feed feed, Clocks clocks) {
        this.random = new SplittableRandom(seed);
        this.clocks = clocks;
        this.lag = oneOf(SECOND, 5 * SECOND, 5 * SECOND, 30 * SECOND);
        this.offset = switch (feed) {
            case DELAYED -> -oneOf(45 * SECOND, 15 * MINUTE, 3 * HOUR);
            case AHEAD -> oneOf(3 * SECOND, 30 * SECOND, 2 * MINUTE, 8 * HOUR);
            case LIVE, CATCHING_UP -> 0;
        };
        this.backlog = feed == Feed.CATCHING_UP ? 10 * MINUTE : 0;
    }

    Losses run() {
        Split ours = Split.of(oneWord(lag).withOnLate(OnLate.IGNORE));
        Split flink = Split.of(flinks(lag));
        Split ideal = Split.of(flinks(lag));
        long speed = oneOf(5, 100);
        boolean hasStamps = random.nextBoolean();
        long kept = 0;
        long lostByUs = 0;
        long lostByFlink = 0;
        long onlyByUs = 0;
        for (Sent record : records()) {
            long readAt = backlog == 0 ? record.storedAt : Math.max(record.storedAt - backlog, record.storedAt / speed);
            long wait = NOW + readAt - ours.clock().now();
            long time = NOW - backlog + record.time;
            boolean isLateForUs = time <= ours.pass(wait).watermark();
            boolean isLateForFlink = time <= flink.pass(wait).watermark();
            onlyByUs += isLateForUs && !isLateForFlink ? 1 : 0;
            if (time > ideal.pass(wait).watermark() && record.isRight) {
                kept++;
                lostByUs += isLateForUs ? 1 : 0;
                lostByFlink += isLateForFlink ? 1 : 0;
                ideal.send(time);
            }
            ours.sendStamped(time, hasStamps ? NOW - backlog + record.storedAt + Math.min(0, offset) : NONE);
            flink.send(time);
        }
        return new Losses((double) lostByUs / kept, (double) lostByFlink / kept, onlyByUs);
    }

    private List<Sent> records() {
        long[] errors = errors();
        long disorder = lag / oneOf(2, 10, 100);
        double spacing = (double) SECOND / oneOf(1, 5, 50, 200);
        long uploadEvery = oneOf(1, 1, 1, 3 * SECOND);
        long outageEnd = OUTAGE_AT + oneOf(0, 0, 90 * SECOND);
        List<Sent> records = new ArrayList<>();
        for (double moment = 0; moment < LENGTH; moment += spacing * random.nextExponential()) {
            long at = (long) moment;
            long error = errors[random.nextInt(DEVICES)];
            long storedAt = at >= OUTAGE_AT && at < outageEnd ? outageEnd : at + Math.floorMod(-at, uploadEvery);
            records.add(new Sent(storedAt + TRANSIT, at + offset + error - random.nextLong(disorder + 1), error == 0));
        }
        if (clocks == Clocks.ONE_FAST) {
            long error = oneOf(30 * SECOND, 10 * MINUTE, 8 * HOUR, 365 * DAY);
            long every = oneOf(5 * SECOND, MINUTE, 7 * MINUTE);
            for (long at = random.nextLong(every); at < LENGTH; at += every) {
                records.add(new Sent(at + Math.floorMod(-at, uploadEvery) + TRANSIT, at + offset + error, false));
            }
        }
        records.sort(Comparator.comparingLong(Sent::storedAt));
        return records;
    }

    /** They are spread evenly over the orders of magnitude. */
    private long[] errors() {
        long[] errors = new long[DEVICES];
        long wrong = clocks == Clocks.ONE_FAST ? 0 : DEVICES * oneOf(1, 5, 20) / 100;
        long mostSeconds = (clocks == Clocks.UP_TO_A_YEAR_FAST ? 365 * DAY : 10 * MINUTE) / SECOND;
        for (int device = 0; device < wrong; device++) {
            long error = (long) (SECOND * Math.pow((double) mostSeconds, random.nextDouble()));
            errors[device] = clocks == Clocks.FAST_AND_SLOW && device % 2 == 0 ? -error : error;
        }
        return errors;
    }

    private long oneOf(long... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
