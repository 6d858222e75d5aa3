package dev.tidemark.stream;

/** Arithmetic that stops at the ends of {@code long}, and durations as people read them. */
public final class Millis {
    private static final long[] UNIT_MILLIS = {86_400_000, 3_600_000, 60_000, 1000, 1};
    private static final String[] UNIT_NAMES = {"d", "h", "min", "s", "ms"};

    private Millis() {}

    /** Adds a duration that is not negative. */
    static long plus(long time, long duration) {
        long sum = time + duration;
        return sum < time ? Long.MAX_VALUE : sum;
    }

    /** Subtracts a duration that is not negative. */
    static long minus(long time, long duration) {
        long difference = time - duration;
        return difference > time ? Long.MIN_VALUE : difference;
    }

    /** How far {@code time} is behind {@code newest}: zero if it is not. */
    public static long behind(long time, long newest) {
        if (time >= newest) {
            return 0;
        }
        long distance = newest - time;
        return distance < 0 ? Long.MAX_VALUE : distance;
    }

    /** Exactly, in the largest unit that divides it: "90 s". An annotation accepts this spelling. */
    public static String exactly(long duration) {
        int unit = duration == 0 ? 3 : 0;
        while (duration % UNIT_MILLIS[unit] != 0) {
            unit++;
        }
        return duration / UNIT_MILLIS[unit] + " " + UNIT_NAMES[unit];
    }

    /** Rounded up to a tenth of the largest unit that it fills: "41.3 s". */
    public static String roughly(long duration) {
        for (int unit = 0; UNIT_MILLIS[unit] > 1; unit++) {
            if (duration >= UNIT_MILLIS[unit]) {
                long tenths = -Math.floorDiv(-duration, UNIT_MILLIS[unit] / 10);
                return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + " " + UNIT_NAMES[unit];
            }
        }
        return exactly(duration);
    }
}
