package dev.tidemark.internal.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Durations in milliseconds, as people read them. */
public final class DurationText {
    private static final long[] UNIT_MILLIS = {86_400_000, 3_600_000, 60_000, 1000, 1};
    private static final String[] UNIT_NAMES = {"d", "h", "min", "s", "ms"};
    private static final String[] SQL_UNITS = {"DAY", "HOUR", "MINUTE", "SECOND"};
    private static final int SECONDS = 3;

    private DurationText() {}

    /** Exactly, in the largest unit that divides it: "90 s". */
    public static String exactly(long duration) {
        int unit = duration == 0 ? SECONDS : 0;
        while (duration % UNIT_MILLIS[unit] != 0) {
            unit++;
        }
        return duration / UNIT_MILLIS[unit] + " " + UNIT_NAMES[unit];
    }

    /** As people write it in an annotation: "90s". */
    public static String asAttribute(long duration) {
        return exactly(duration).replace(" ", "");
    }

    /** As a literal of Flink SQL's: {@code INTERVAL '1:30' MINUTE TO SECOND}. */
    public static String asInterval(long duration) {
        int first = 0;
        while (first < SECONDS && duration < UNIT_MILLIS[first]) {
            first++;
        }
        long leading = duration / UNIT_MILLIS[first];
        StringBuilder amounts = new StringBuilder().append(leading);
        int last = first;
        for (; last < SECONDS && duration % UNIT_MILLIS[last] != 0; last++) {
            long amount = duration % UNIT_MILLIS[last] / UNIT_MILLIS[last + 1];
            amounts.append(String.format(Locale.ROOT, "%s%02d", last == 0 ? " " : ":", amount));
        }
        if (duration % 1000 != 0) {
            amounts.append(String.format(Locale.ROOT, ".%03d", duration % 1000));
        }
        return "INTERVAL '" + amounts + "' " + SQL_UNITS[first] + (leading > 99 ? "(3)" : "")
                + (last > first ? " TO " + SQL_UNITS[last] : "");
    }

    /** To the nearest tenth of the largest unit that it fills: "41.3 s". */
    public static String roughly(long duration) {
        return inTenths(duration, RoundingMode.HALF_UP);
    }

    /** As {@link #roughly}, but rounded up, so that a late record never seems to be within its lag. */
    public static String atMost(long duration) {
        return inTenths(duration, RoundingMode.UP);
    }

    private static String inTenths(long duration, RoundingMode rounding) {
        for (int unit = 0; UNIT_MILLIS[unit] > 1; unit++) {
            if (duration >= UNIT_MILLIS[unit]) {
                BigDecimal amount =
                        BigDecimal.valueOf(duration).divide(BigDecimal.valueOf(UNIT_MILLIS[unit]), 1, rounding);
                return amount.stripTrailingZeros().toPlainString() + " " + UNIT_NAMES[unit];
            }
        }
        return exactly(duration);
    }
}
