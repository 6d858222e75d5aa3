package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.FastCalendar.UNSURE;
import static dev.tidemark.internal.text.Layout.ABSENT;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fast path for a pattern with a {@link Layout}. */
final class FastPattern extends FastText {
    private final int length;
    private final boolean endsInFraction;
    /** Each is a position in the upper half, and the character that must stand there in the lower. */
    private final int[] literals;

    private final int yearAt;
    private final int monthAt;
    private final int dayAt;
    private final int hourAt;
    private final int minuteAt;
    private final int secondAt;
    private final int fractionAt;
    private final int fractionDigits;
    private final int weekdayAt;
    private final int amPmAt;
    private final @Nullable NameTable months;
    private final @Nullable NameTable weekdays;
    private final @Nullable NameTable amPm;

    FastPattern(Layout layout) {
        super(layout.endsInOffset(), layout.requiresOffset());
        String template = layout.template();
        length = template.length();
        endsInFraction = layout.endsInFraction();
        literals = IntStream.range(0, length)
                .filter(at -> template.charAt(at) != Layout.FIELD)
                .map(at -> at << 16 | template.charAt(at))
                .toArray();
        yearAt = layout.positionOf('y');
        monthAt = layout.positionOf('M');
        dayAt = layout.positionOf('d');
        hourAt = Math.max(layout.positionOf('H'), layout.positionOf('h'));
        minuteAt = layout.positionOf('m');
        secondAt = layout.positionOf('s');
        fractionAt = layout.positionOf('S');
        fractionDigits = layout.fractionDigits();
        weekdayAt = layout.positionOf('E');
        amPmAt = layout.positionOf('a');
        months = layout.namesOf('M');
        weekdays = layout.namesOf('E');
        amPm = layout.namesOf('a');
    }

    @Override
    public long read(String text) {
        if (text.length() < length || !literalsMatch(text)) {
            return UNSURE;
        }
        long second = FastCalendar.localSecond(
                fourDigits(text, yearAt),
                months == null ? twoDigits(text, monthAt) : months.valueAt(text, monthAt),
                twoDigits(text, dayAt),
                hour(text),
                minuteAt == ABSENT ? 0 : twoDigits(text, minuteAt),
                secondAt == ABSENT ? 0 : twoDigits(text, secondAt));
        if (second == UNSURE || (weekdays != null && weekdays.valueAt(text, weekdayAt) != weekdayOf(second))) {
            return UNSURE;
        }
        if (endsInFraction) {
            return finishWithFraction(text, length, second);
        }
        int millis = fractionAt == ABSENT ? 0 : fixedFraction(text);
        return millis < 0 ? UNSURE : finish(text, length, second, millis);
    }

    private boolean literalsMatch(String text) {
        int differences = 0;
        for (int literal : literals) {
            differences |= text.charAt(literal >>> 16) ^ (char) literal;
        }
        return differences == 0;
    }

    private int hour(String text) {
        int hour = hourAt == ABSENT ? 0 : twoDigits(text, hourAt);
        if (amPm == null) {
            return hour;
        }
        int half = amPm.valueAt(text, amPmAt);
        return half < 0 || hour < 1 || hour > 12 ? -1 : hour % 12 + 12 * half;
    }

    private int fixedFraction(String text) {
        int millis = 0;
        int scale = 100;
        for (int i = 0; i < fractionDigits; i++) {
            int digit = text.charAt(fractionAt + i) ^ '0';
            if (digit > 9) {
                return -1;
            }
            millis += digit * scale;
            scale /= 10;
        }
        return millis;
    }

    /** Monday is 1, and 1970 began on a Thursday. */
    private static int weekdayOf(long localSecond) {
        return (int) Math.floorMod(Math.floorDiv(localSecond, (long) FastCalendar.SECONDS_PER_DAY) + 3, 7L) + 1;
    }
}
