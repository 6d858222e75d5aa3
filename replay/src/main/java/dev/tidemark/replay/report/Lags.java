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

/** How many of some records need each of the round lags. */
final class Lags {
    static final long LONGEST = DAYS.toMillis(365);

    private static final long[] MILLIS = Stream.of(
                    LongStream.of(0, 1, 2, 5, 10, 20, 50, 100, 200, 500),
                    LongStream.of(1, 2, 5, 10, 20, 30).map(SECONDS::toMillis),
                    LongStream.of(1, 2, 5, 10, 20, 30).map(MINUTES::toMillis),
                    LongStream.of(1, 2, 6, 12).map(HOURS::toMillis),
                    LongStream.of(1, 2, 7, 30).map(DAYS::toMillis),
                    LongStream.of(LONGEST))
            .flatMapToLong(lags -> lags)
            .toArray();

    static final List<Duration> ROUND =
            Arrays.stream(MILLIS).mapToObj(Duration::ofMillis).collect(Collectors.toList());

    /** The last is for those that no lag keeps. */
    private final long[] needing = new long[MILLIS.length + 1];

    void add(long behind) {
        int index = behind == 0 ? 0 : Arrays.binarySearch(MILLIS, behind);
        needing[index >= 0 ? index : -index - 1]++;
    }

    void add(Lags other) {
        Arrays.setAll(needing, index -> needing[index] + other.needing[index]);
    }

    long records() {
        return Arrays.stream(needing).sum();
    }

    /** Such records come from a broken clock. */
    long overAYearBehind() {
        return needing[MILLIS.length];
    }

    /** The records that a round lag loses, and a longer one would keep. */
    long lostUnder(Duration round) {
        return Arrays.stream(needing, ROUND.indexOf(round) + 1, MILLIS.length).sum();
    }

    Duration smallestLosingAtMost(long mayBeLate) {
        return ROUND.stream()
                .filter(lag -> lostUnder(lag) <= mayBeLate)
                .findFirst()
                .orElseThrow(() -> new AssertionError("The longest lag keeps every record that is within a year"));
    }
}
