package dev.tidemark.internal.convert;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells from a number's size which unit would make it a date of our time, from 2001-09-09 to 2100. */
final class UnitGuess {
    private static final long FIRST_SECOND = 1_000_000_000L;
    private static final long END_SECOND = 4_102_444_800L;
    private static final TimeUnit[] UNITS = {SECONDS, MILLISECONDS, MICROSECONDS, NANOSECONDS};

    private UnitGuess() {}

    /** The ranges lie far apart, so at most one unit fits. */
    static @Nullable TimeUnit of(long value) {
        for (TimeUnit unit : UNITS) {
            if (value >= unit.convert(FIRST_SECOND, SECONDS) && value < unit.convert(END_SECOND, SECONDS)) {
                return unit;
            }
        }
        return null;
    }

    /** The number from which on none fits a unit coarser than this one. */
    static long endOfCoarserUnits(TimeUnit declared) {
        long end = Long.MIN_VALUE;
        for (TimeUnit unit : UNITS) {
            if (isCoarser(unit, declared)) {
                end = unit.convert(END_SECOND, SECONDS);
            }
        }
        return end;
    }

    static boolean isCoarser(TimeUnit unit, TimeUnit than) {
        return unit.compareTo(than) > 0;
    }
}
