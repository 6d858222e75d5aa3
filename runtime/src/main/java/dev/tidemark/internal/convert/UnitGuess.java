package dev.tidemark.internal.convert;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.internal.text.FastCalendar;
import java.time.LocalDate;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells from a number's size which unit would make it a date of our time, from 2001-09-09 to 2100. */
public final class UnitGuess {
    /** 2001-09-09. An earlier time is from a test, another unit, or a clock that was never set. */
    public static final long FIRST_MILLI = 1_000_000_000_000L;

    static final long END_MILLI = 4_102_444_800_000L;

    static final TimeUnit[] UNITS = {SECONDS, MILLISECONDS, MICROSECONDS, NANOSECONDS};

    private UnitGuess() {}

    /** The ranges lie far apart, so at most one unit fits. */
    public static @Nullable TimeUnit of(long value) {
        for (TimeUnit unit : UNITS) {
            if (fits(value, unit)) {
                return unit;
            }
        }
        return null;
    }

    public static boolean isMillis(long value) {
        return value >= FIRST_MILLI && value < END_MILLI;
    }

    static boolean fits(long value, TimeUnit unit) {
        return isMillis(unit.toMillis(value));
    }

    /** The number from which on none fits a unit coarser than this one. */
    static long endOfCoarserUnits(TimeUnit declared) {
        long end = Long.MIN_VALUE;
        for (TimeUnit unit : UNITS) {
            if (isCoarser(unit, declared)) {
                end = unit.convert(END_MILLI, MILLISECONDS);
            }
        }
        return end;
    }

    static boolean isCoarser(TimeUnit unit, TimeUnit than) {
        return unit.compareTo(than) > 0;
    }

    /** "2024-03-05 as SECONDS". */
    static String dateAs(long value, TimeUnit unit) {
        return LocalDate.ofEpochDay(unit.toDays(value)) + " as " + unit;
    }

    /** The pattern of the date whose digits these are, if there are 14 or 17. Fewer can be a real time. */
    public static @Nullable String patternSpelledBy(long value) {
        boolean hasMillis = value >= 10_000_000_000_000_000L;
        long digits = hasMillis ? value / 1000 : value;
        int date = (int) (digits / 1_000_000 % 10_000);
        int time = (int) (digits % 1_000_000);
        // Any leap year will do to check the rest.
        boolean isDate = digits >= 10_000_000_000_000L
                && digits < 100_000_000_000_000L
                && FastCalendar.localSecond(2000, date / 100, date % 100, time / 10_000, time / 100 % 100, time % 100)
                        != FastCalendar.UNSURE;
        return !isDate ? null : hasMillis ? "yyyyMMddHHmmssSSS" : "yyyyMMddHHmmss";
    }
}
