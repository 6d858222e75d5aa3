package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.FastCalendar;
import dev.tidemark.internal.text.Parts;

/** {@code inferYear}: finds the year of a text that has only a month and a day. */
final class Years {
    private static final long AVERAGE_YEAR = 31_556_952_000L;
    private static final long MONTH = 31 * 86_400_000L;

    /** A 29 February is never further away than this. */
    private static final int REACH = 8;

    private Years() {}

    /** The year nearest the source's timestamp; with none, the latest that is not over a month beyond the clock. */
    static int infer(Parts parts, ReadContext context) {
        // Kafka gives -1 for none.
        boolean isStamped = context.recordTimestamp() > 0 && context.recordTimestamp() < UnitGuess.END_MILLI;
        long reference = isStamped ? context.recordTimestamp() : context.clock() + MONTH;
        int around = 1970 + (int) (reference / AVERAGE_YEAR);
        int best = around;
        long nearest = Long.MAX_VALUE;
        for (int year = around + REACH / 2; year >= around - REACH; year--) {
            long day = parts.dayIn(year);
            if (day == FastCalendar.UNSURE || (!isStamped && day > reference)) {
                continue;
            }
            if (Math.abs(day - reference) > nearest) {
                break;
            }
            nearest = Math.abs(day - reference);
            best = year;
        }
        return best;
    }
}
