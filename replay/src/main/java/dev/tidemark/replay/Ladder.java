package dev.tidemark.replay;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.stream.Millis;
import dev.tidemark.stream.SplitWatermarks;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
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

    private final Rung[] rungs = IntStream.range(0, LAGS.length)
            .mapToObj(i -> new Rung(i == 0 ? 0 : LAGS[i - 1], LAGS[i]))
            .toArray(Rung[]::new);

    /** Records by the first lag that keeps them under the widest guard, which lets all but absurd leaps count. */
    private final long[] keptUnderWidestGuard = new long[LAGS.length + 1];

    List<Rung> rungs() {
        return List.of(rungs);
    }

    <T> void accept(T record, long timestamp, List<SplitWatermarks<T>> generators) {
        keptUnderWidestGuard[
                indexOf(Millis.behind(
                        timestamp, generators.get(rungs.length - 1).newest()))]++;
        for (int i = 0; i < rungs.length; i++) {
            rungs[i].accept(record, timestamp, generators.get(i));
        }
    }

    long late(Duration lag) {
        long millis = lag.compareTo(Duration.ofMillis(LONGEST)) > 0 ? LONGEST : lag.toMillis();
        return rungs[indexOf(millis)].behindMoreThan(millis);
    }

    Duration smallestLagLosingAtMost(long mayBeLate, long records) {
        for (int i = 0; i < rungs.length; i++) {
            // In sparse data the guard holds back most records of a replay, which hides their disorder. A live job
            // has silences in which they count, so such a lag must also do without that help.
            boolean needsNoHelp =
                    Arrays.stream(keptUnderWidestGuard, i + 1, rungs.length).sum() <= mayBeLate;
            if (rungs[i].lateWithinAYear() <= mayBeLate && (needsNoHelp || !rungs[i].heldBackMany(records))) {
                return rungs[i].lag();
            }
        }
        throw new AssertionError("The longest lag keeps every record that is within a year");
    }

    /** The first rung that is at least this long, or one past the last. */
    private static int indexOf(long millis) {
        int found = millis == 0 ? 0 : Arrays.binarySearch(LAGS, millis);
        return found >= 0 ? found : -found - 1;
    }
}
