package dev.tidemark.internal.check;

import dev.tidemark.internal.text.DurationText;
import java.util.Locale;

/** Durations in milliseconds, as people write them in a declaration. */
public final class DurationLiterals {
    private static final long[] UNIT_MILLIS = {86_400_000, 3_600_000, 60_000, 1000};
    private static final String[] SQL_UNITS = {"DAY", "HOUR", "MINUTE", "SECOND"};
    private static final int SECONDS = 3;

    private DurationLiterals() {}

    /** In an annotation: "90s". */
    public static String asAttribute(long duration) {
        return DurationText.asAttribute(duration);
    }

    /** In Flink SQL: {@code INTERVAL '1:30' MINUTE TO SECOND}. */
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
}
