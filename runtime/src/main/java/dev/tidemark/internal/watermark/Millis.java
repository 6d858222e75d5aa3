package dev.tidemark.internal.watermark;

import dev.tidemark.internal.convert.UnitGuess;

/** Arithmetic on epoch milliseconds that stops at the ends of {@code long}. */
public final class Millis {
    /** No time. It is Flink's value too, for a missing timestamp and for a missing watermark. */
    public static final long NONE = Long.MIN_VALUE;

    private Millis() {}

    /** Adds a duration that is not negative. */
    public static long plus(long time, long duration) {
        long sum = time + duration;
        return sum < time ? Long.MAX_VALUE : sum;
    }

    /** Subtracts a duration that is not negative. */
    public static long minus(long time, long duration) {
        long difference = time - duration;
        return difference > time ? NONE : difference;
    }

    /** Multiplies a duration that is not negative. */
    static long times(long duration, int factor) {
        return duration > Long.MAX_VALUE / factor ? Long.MAX_VALUE : duration * factor;
    }

    /** How far the first time is behind the second: zero if it is not. */
    public static long behind(long first, long second) {
        if (first >= second) {
            return 0;
        }
        long distance = second - first;
        return distance < 0 ? Long.MAX_VALUE : distance;
    }

    /** Whether the first time looks like the reading of a clock that was never set, beside one that was. */
    public static boolean isFromUnsetClock(long first, long second) {
        return first < UnitGuess.FIRST_MILLI && second >= UnitGuess.FIRST_MILLI;
    }
}
