package dev.tidemark.internal.text;

import java.time.LocalDate;
import java.util.stream.IntStream;

/** Date arithmetic by table, for the years 1900 to 2099. Anything else, or anything invalid, is {@link #UNSURE}. */
public final class FastCalendar {
    /** What each fast path returns in order to hand over to java.time. */
    public static final long UNSURE = Long.MIN_VALUE;

    public static final int SECONDS_PER_DAY = 86_400;

    private static final int FIRST_YEAR = 1900;
    private static final int YEARS = 200;

    /** The epoch day on which each month starts, and one more for the end of the last. */
    private static final int[] MONTH_STARTS = IntStream.rangeClosed(0, YEARS * 12)
            .map(month -> (int) LocalDate.of(FIRST_YEAR, 1, 1).plusMonths(month).toEpochDay())
            .toArray();

    public static final long FIRST_SECOND = (long) MONTH_STARTS[0] * SECONDS_PER_DAY;
    public static final long END_SECOND = (long) MONTH_STARTS[YEARS * 12] * SECONDS_PER_DAY;

    private FastCalendar() {}

    /** Seconds since 1970 on the same wall clock. */
    public static long localSecond(int year, int month, int day, int hour, int minute, int second) {
        int y = year - FIRST_YEAR;
        // Each term is negative when a bound is broken, so one branch tests them all.
        if ((y
                        | (YEARS - 1 - y)
                        | (month - 1)
                        | (12 - month)
                        | (day - 1)
                        | hour
                        | (23 - hour)
                        | minute
                        | (59 - minute)
                        | second
                        | (59 - second))
                < 0) {
            return UNSURE;
        }
        int index = y * 12 + month - 1;
        int epochDay = MONTH_STARTS[index] + day - 1;
        if (epochDay >= MONTH_STARTS[index + 1]) {
            return UNSURE;
        }
        return (long) epochDay * SECONDS_PER_DAY + (hour * 3600 + minute * 60 + second);
    }
}
