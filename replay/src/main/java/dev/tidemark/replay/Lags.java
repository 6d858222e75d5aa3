package dev.tidemark.replay;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * How many records are late under each round lag and the declared one. A record's distance can depend on the lag: a
 * time that is an outlier under one counts under a larger one, and may then make others late.
 */
final class Lags {
    static final long LONGEST = DAYS.toMillis(365);

    static final List<Duration> ROUND = Stream.of(
                    LongStream.of(0, 1, 2, 5, 10, 20, 50, 100, 200, 500),
                    LongStream.of(1, 2, 5, 10, 20, 30).map(SECONDS::toMillis),
                    LongStream.of(1, 2, 5, 10, 20, 30).map(MINUTES::toMillis),
                    LongStream.of(1, 2, 6, 12).map(HOURS::toMillis),
                    LongStream.of(1, 2, 7, 30).map(DAYS::toMillis),
                    LongStream.of(LONGEST))
            .flatMap(lags -> lags.mapToObj(Duration::ofMillis))
            .collect(Collectors.toList());

    private static final long[] ROUND_STEPS = {3_600_000, 600_000, 60_000, 10_000, 1000, 100, 10, 1};

    private final long[] lags;
    private final int declared;

    /** A running sum of these gives the late records of each lag. */
    private final long[] lateChanges;

    private final long[] overAYearChanges;

    /** The records that each lag keeps and the one before would not, by steps, to answer for the lags in between. */
    private final long[][] between;

    private final long[] steps;

    Lags(long declaredLag) {
        lags = LongStream.concat(ROUND.stream().mapToLong(Duration::toMillis), LongStream.of(declaredLag))
                .sorted()
                .distinct()
                .toArray();
        declared = indexOf(declaredLag);
        lateChanges = new long[lags.length + 1];
        overAYearChanges = new long[lags.length + 1];
        between = new long[lags.length][0];
        steps = new long[lags.length];
        for (int i = 1; i < lags.length && lags[i] <= LONGEST; i++) {
            long previous = lags[i - 1];
            steps[i] = Arrays.stream(ROUND_STEPS)
                    .filter(round -> round * 25 <= previous)
                    .findFirst()
                    .orElse(1);
            between[i] = new long[(int) ((lags[i] - previous) / steps[i]) + 1];
        }
    }

    int size() {
        return lags.length;
    }

    Duration get(int index) {
        return Duration.ofMillis(lags[index]);
    }

    int declaredIndex() {
        return declared;
    }

    /** Tallies a record that is equally far behind under the lags from one index up to another. */
    void tally(int from, int until, long behind) {
        if (behind == 0) {
            return;
        }
        int keeper = indexOf(behind);
        if (keeper > from) {
            addToRange(lateChanges, from, Math.min(keeper, until));
        }
        if (behind > LONGEST) {
            addToRange(overAYearChanges, from, until);
        } else if (keeper >= from && keeper < until) {
            between[keeper][(int) ((behind - lags[keeper - 1] - 1) / steps[keeper])]++;
        }
    }

    long late(Duration lag) {
        long millis =
                lag.equals(get(declared)) || lag.compareTo(Duration.ofMillis(LONGEST)) < 0 ? lag.toMillis() : LONGEST;
        int index = indexOf(millis);
        long late = sumUpTo(lateChanges, index);
        if (millis == lags[index]) {
            return late;
        }
        int firstStep = (int) ((millis - lags[index - 1]) / steps[index]);
        return late
                + Arrays.stream(between[index], firstStep, between[index].length)
                        .sum();
    }

    /** Records more than a year behind are left out. */
    Duration smallestLosingAtMost(long mayBeLate) {
        for (Duration lag : ROUND) {
            if (late(lag) - sumUpTo(overAYearChanges, indexOf(lag.toMillis())) <= mayBeLate) {
                return lag;
            }
        }
        throw new AssertionError("The longest lag keeps every record that is within a year");
    }

    private static void addToRange(long[] changes, int from, int until) {
        changes[from]++;
        changes[until]--;
    }

    private static long sumUpTo(long[] changes, int index) {
        return Arrays.stream(changes, 0, index + 1).sum();
    }

    /** The first lag that is at least this long, or one past the last. */
    private int indexOf(long millis) {
        int found = Arrays.binarySearch(lags, millis);
        return found >= 0 ? found : -found - 1;
    }
}
