package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.Parts.AM_PM;
import static dev.tidemark.internal.text.Parts.DAY;
import static dev.tidemark.internal.text.Parts.DAY_OF_YEAR;
import static dev.tidemark.internal.text.Parts.HOUR;
import static dev.tidemark.internal.text.Parts.HOUR_TO_11;
import static dev.tidemark.internal.text.Parts.HOUR_TO_12;
import static dev.tidemark.internal.text.Parts.HOUR_TO_24;
import static dev.tidemark.internal.text.Parts.LOCAL_WEEKDAY;
import static dev.tidemark.internal.text.Parts.MILLI;
import static dev.tidemark.internal.text.Parts.MILLI_OF_DAY;
import static dev.tidemark.internal.text.Parts.MINUTE;
import static dev.tidemark.internal.text.Parts.MONTH;
import static dev.tidemark.internal.text.Parts.NANO_OF_DAY;
import static dev.tidemark.internal.text.Parts.SECOND;
import static dev.tidemark.internal.text.Parts.WEEK;
import static dev.tidemark.internal.text.Parts.WEEKDAY;
import static dev.tidemark.internal.text.Parts.WEEK_YEAR;
import static dev.tidemark.internal.text.Parts.YEAR;

import java.time.LocalDate;
import java.time.temporal.WeekFields;

/** Puts parts together, as strictly as java.time does but for 24:00 and leap seconds. It throws nothing. */
final class Resolver {
    static final long UNREAL = FastCalendar.UNSURE;

    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final long UNUSUAL_DATE_PARTS = 1 << DAY_OF_YEAR | 1 << WEEK_YEAR | 1 << WEEK | 1 << LOCAL_WEEKDAY;

    private Resolver() {}

    static long epochDay(Parts parts, WeekFields weeks) {
        long usual = parts.has(YEAR) ? parts.dayIn((int) parts.get(YEAR)) : UNREAL;
        long day = usual != UNREAL && (parts.given & UNUSUAL_DATE_PARTS) == 0
                ? usual / MILLIS_PER_DAY
                : unusualEpochDay(parts, weeks);
        // Monday is 1, and 1970 began on a Thursday.
        return day != UNREAL && parts.set(WEEKDAY, Math.floorMod(day + 3, 7L) + 1) ? day : UNREAL;
    }

    /** It counts on from a first day, and so finds that there is no 30 February when the parts do not come back. */
    private static long unusualEpochDay(Parts parts, WeekFields weeks) {
        LocalDate date;
        if (parts.has(YEAR) && parts.has(MONTH) && parts.has(DAY)) {
            date = LocalDate.of((int) parts.get(YEAR), 1, 1)
                    .plusMonths(parts.get(MONTH) - 1)
                    .plusDays(parts.get(DAY) - 1);
        } else if (parts.has(YEAR) && parts.has(DAY_OF_YEAR)) {
            date = LocalDate.of((int) parts.get(YEAR), 1, 1).plusDays(parts.get(DAY_OF_YEAR) - 1);
        } else if (parts.has(WEEK_YEAR) && parts.has(WEEK)) {
            LocalDate inFirstWeek = LocalDate.of((int) parts.get(WEEK_YEAR), 1, weeks.getMinimalDaysInFirstWeek());
            long weekday = parts.has(LOCAL_WEEKDAY)
                    ? parts.get(LOCAL_WEEKDAY)
                    : Math.floorMod(
                                    parts.get(WEEKDAY)
                                            - weeks.getFirstDayOfWeek().getValue(),
                                    7L)
                            + 1;
            date = inFirstWeek.plusDays(7 * (parts.get(WEEK) - 1) + weekday - inFirstWeek.get(weeks.dayOfWeek()));
        } else {
            return UNREAL;
        }
        boolean agrees = parts.set(YEAR, date.getYear())
                && parts.set(MONTH, date.getMonthValue())
                && parts.set(DAY, date.getDayOfMonth())
                && parts.set(DAY_OF_YEAR, date.getDayOfYear())
                && (!parts.has(WEEK_YEAR) || parts.get(WEEK_YEAR) == date.get(weeks.weekBasedYear()))
                && (!parts.has(WEEK) || parts.get(WEEK) == date.get(weeks.weekOfWeekBasedYear()))
                && parts.set(LOCAL_WEEKDAY, date.get(weeks.dayOfWeek()));
        return agrees ? date.toEpochDay() : UNREAL;
    }

    /** With a day period, a twelve-hour clock is read as the morning. */
    static long milliOfDay(Parts parts, boolean hasDayPeriod) {
        if (parts.has(MILLI_OF_DAY) || parts.has(NANO_OF_DAY)) {
            long millis = parts.has(MILLI_OF_DAY) ? parts.get(MILLI_OF_DAY) : parts.get(NANO_OF_DAY) / 1_000_000;
            return millis < MILLIS_PER_DAY ? millis : UNREAL;
        }
        boolean isWhole = settleHour(parts, hasDayPeriod)
                && (parts.has(SECOND) || !parts.has(MILLI))
                && (parts.has(MINUTE) || !parts.has(SECOND))
                && (parts.has(HOUR) || !(parts.has(MINUTE) || parts.has(AM_PM)));
        long seconds = parts.get(HOUR) * 3600 + parts.get(MINUTE) * 60 + Math.min(59, parts.get(SECOND));
        long millis = seconds * 1000 + parts.get(MILLI);
        return isWhole && parts.get(MINUTE) < 60 && parts.get(SECOND) <= 60 && millis <= MILLIS_PER_DAY
                ? millis
                : UNREAL;
    }

    private static boolean settleHour(Parts parts, boolean hasDayPeriod) {
        if (parts.has(HOUR_TO_24)) {
            long hour = parts.get(HOUR_TO_24);
            return hour >= 1 && hour <= 24 && parts.set(HOUR, hour % 24);
        }
        if (!parts.has(HOUR_TO_12) && !parts.has(HOUR_TO_11)) {
            return true;
        }
        long hour = parts.get(parts.has(HOUR_TO_12) ? HOUR_TO_12 : HOUR_TO_11);
        boolean isInRange = parts.has(HOUR_TO_12) ? hour >= 1 && hour <= 12 : hour <= 11;
        return isInRange && (parts.has(AM_PM) || hasDayPeriod) && parts.set(HOUR, hour % 12 + 12 * parts.get(AM_PM));
    }
}
