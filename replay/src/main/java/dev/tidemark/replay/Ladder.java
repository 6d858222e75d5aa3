package dev.tidemark.replay;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The round lags. Each is replayed with a generator of its own, because the guard depends on the lag: a record that is
 * an outlier under one counts under a larger one, and may then make others late.
 */
final class Ladder {
    static final long LONGEST = DAYS.toMillis(365);

    private static final long[] LAGS = Stream.of(
                    LongStream.of(0, 1, 2, 5, 10, 20, 50, 100, 200, 500),
                    LongStream.of(1, 2, 5, 10, 20, 30).map(SECONDS::toMillis),
                    LongStream.of(1, 2, 5, 10, 20, 30).map(MINUTES::toMillis),
                    LongStream.of(1, 2, 6, 12).map(HOURS::toMillis),
                    LongStream.of(1, 2, 7, 30).map(DAYS::toMillis),
                    LongStream.of(LONGEST))
            .flatMapToLong(lags -> lags)
            .toArray();

    private final List<Rung> rungs = IntStream.range(0, LAGS.length)
            .mapToObj(i -> new Rung(i == 0 ? 0 : LAGS[i - 1], LAGS[i]))
            .collect(Collectors.toUnmodifiableList());

    /** At each index, records that were late for the rungs below it, which were not shown them. */
    private final long[] lateBelow = new long[LAGS.length + 1];
    /** Records by the first rung that keeps them under the widest guard, which lets all but absurd leaps count. */
    private final long[] keptUnderWidestGuard = new long[LAGS.length + 1];

    List<Rung> rungs() {
        return rungs;
    }

    /** Tallies a record that is equally far behind for the first {@code count} rungs. */
    void tallyForFirst(int count, long behind) {
        int keeper = indexOf(behind);
        lateBelow[Math.min(keeper, count)]++;
        if (keeper < count) {
            rungs.get(keeper).noteKept(behind);
        }
    }

    void tallyUnderWidestGuard(long behind) {
        keptUnderWidestGuard[indexOf(behind)]++;
    }

    long late(Duration lag) {
        long millis = lag.compareTo(Duration.ofMillis(LONGEST)) > 0 ? LONGEST : lag.toMillis();
        int rung = indexOf(millis);
        return rungs.get(rung).behindMoreThan(millis) + sumAbove(lateBelow, rung);
    }

    Duration smallestLagLosingAtMost(long mayBeLate, long records) {
        for (int i = 0; i < LAGS.length; i++) {
            Rung rung = rungs.get(i);
            // In sparse data the guard holds back most records of a replay, which hides their disorder. A live job
            // has silences in which they count, so such a lag must also do without that help.
            boolean needsNoHelp =
                    Arrays.stream(keptUnderWidestGuard, i + 1, LAGS.length).sum() <= mayBeLate;
            if (rung.lateWithinAYear() + sumAbove(lateBelow, i) <= mayBeLate
                    && (needsNoHelp || !rung.heldBackMany(records))) {
                return rung.lag();
            }
        }
        throw new AssertionError("The longest lag keeps every record that is within a year");
    }

    private static long sumAbove(long[] counts, int index) {
        return Arrays.stream(counts, index + 1, counts.length).sum();
    }

    /** The first rung that is at least this long, or one past the last. */
    private static int indexOf(long millis) {
        int found = Arrays.binarySearch(LAGS, millis);
        return found >= 0 ? found : -found - 1;
    }
}
