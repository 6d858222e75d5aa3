package dev.tidemark.replay.report;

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

    private final long[] late;
    private final long[] overAYear;

    /** The records whose distance at worst needs each lag, and no smaller one. */
    private final long[] needing;

    /** The records that each lag keeps and the one before would not, by steps, to answer for the lags in between. */
    private final long[][] between;

    private final long[] steps;

    Lags(long declaredLag) {
        lags = LongStream.concat(ROUND.stream().mapToLong(Duration::toMillis), LongStream.of(declaredLag))
                .sorted()
                .distinct()
                .toArray();
        declared = indexOf(declaredLag);
        late = new long[lags.length];
        overAYear = new long[lags.length];
        needing = new long[lags.length];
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

    /** Tallies a record's distance under one of the lags. */
    void tally(int index, long behind) {
        if (behind > lags[index]) {
            late[index]++;
            overAYear[index] += behind > LONGEST ? 1 : 0;
        } else if (index > 0 && behind > lags[index - 1] && lags[index] <= LONGEST) {
            between[index][(int) ((behind - lags[index - 1] - 1) / steps[index])]++;
        }
    }

    /** Tallies a record's distance in a job that holds back as little as any would. */
    void tallyAtWorst(long behind) {
        if (behind > 0 && behind <= LONGEST) {
            needing[indexOf(behind)]++;
        }
    }

    long late(Duration lag) {
        long millis =
                lag.equals(get(declared)) || lag.compareTo(Duration.ofMillis(LONGEST)) < 0 ? lag.toMillis() : LONGEST;
        int index = indexOf(millis);
        if (millis == lags[index]) {
            return late[index];
        }
        int firstStep = (int) ((millis - lags[index - 1]) / steps[index]);
        return late[index]
                + Arrays.stream(between[index], firstStep, between[index].length)
                        .sum();
    }

    /** The most records that any job finds late under a round lag. Those more than a year behind are left out. */
    long lateAtWorst(Duration lag) {
        int index = indexOf(lag.toMillis());
        return Math.max(
                late[index] - overAYear[index],
                Arrays.stream(needing, index + 1, needing.length).sum());
    }

    Duration smallestLosingAtMost(long mayBeLate) {
        return ROUND.stream()
                .filter(lag -> lateAtWorst(lag) <= mayBeLate)
                .findFirst()
                .orElseThrow(() -> new AssertionError("The longest lag keeps every record that is within a year"));
    }

    /** The first lag that is at least this long, or one past the last. */
    private int indexOf(long millis) {
        int found = Arrays.binarySearch(lags, millis);
        return found >= 0 ? found : -found - 1;
    }
}
