package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.FastCalendar.UNSURE;

import java.util.List;

/**
 * Reads the usual spelling of a format, in which each part has a fixed position. It never refuses a text: whatever it is not sure of, it
 * leaves to {@link dev.tidemark.internal.text.TextFormat}, which defines the result.
 *
 * <p>A subclass reads the part that has fixed positions. The fraction and the offset that may follow are read here.
 */
public abstract class FastText {
    /** Room for nine digits of fraction and an offset. It also keeps overlong text out. */
    private static final int LONGEST_TAIL = 17;

    private static final int NO_OFFSET = Integer.MIN_VALUE;

    private final boolean allowsOffset;
    private final boolean requiresOffset;

    FastText(boolean allowsOffset, boolean requiresOffset) {
        this.allowsOffset = allowsOffset;
        this.requiresOffset = requiresOffset;
    }

    public static FastText iso() {
        return new FastIso();
    }

    /** Adds the pattern's fast path, if it has one. */
    public static void addFor(TimePattern pattern, List<FastText> fastPaths) {
        Layout layout = Layout.of(pattern);
        if (layout != null) {
            fastPaths.add(FastYearFirst.fits(layout) ? new FastYearFirst(layout) : new FastPattern(layout));
        }
    }

    /** Returns {@link FastCalendar#UNSURE}, or what {@link #millis} and {@link #isLocal} take apart. */
    public abstract long read(String text);

    /** Epoch milliseconds; or if the text had no offset, milliseconds since 1970 on its own wall clock. */
    public static long millis(long reading) {
        return reading >> 1;
    }

    public static boolean isLocal(long reading) {
        return (reading & 1) != 0;
    }

    /** Reads what follows the seconds: a fraction or none, then an offset or none. */
    final long finishWithFraction(String text, int from, long localSecond) {
        int length = text.length();
        if (from == length || (text.charAt(from) | 2) != '.') { // ',' | 2 is '.'
            return finish(text, from, localSecond, 0);
        }
        if (length - from > LONGEST_TAIL) {
            return UNSURE;
        }
        int at = from + 1;
        int hundreds = digitAt(text, at);
        if (hundreds > 9) {
            return UNSURE;
        }
        int tens = digitAt(text, ++at);
        if (tens > 9) {
            return finish(text, at, localSecond, hundreds * 100);
        }
        int ones = digitAt(text, ++at);
        if (ones > 9) {
            return finish(text, at, localSecond, hundreds * 100 + tens * 10);
        }
        do {
            at++;
        } while (digitAt(text, at) <= 9);
        return finish(text, at, localSecond, hundreds * 100 + tens * 10 + ones);
    }

    /** Reads an offset or none, after which there may only be white space. */
    final long finish(String text, int from, long localSecond, int milliOfSecond) {
        long reading = finish(text, from, text.length(), localSecond, milliOfSecond);
        return reading != UNSURE || text.length() - from > LONGEST_TAIL
                ? reading
                : finish(text, from, Math.max(from, Spelling.trimmedEnd(text)), localSecond, milliOfSecond);
    }

    private long finish(String text, int from, int end, long localSecond, int milliOfSecond) {
        if (from == end) {
            return requiresOffset ? UNSURE : (localSecond * 1000 + milliOfSecond) << 1 | 1;
        }
        int offset = allowsOffset ? offsetSeconds(text, from, end) : NO_OFFSET;
        return offset == NO_OFFSET ? UNSURE : ((localSecond - offset) * 1000 + milliOfSecond) << 1;
    }

    private static int offsetSeconds(String text, int from, int end) {
        int at = text.charAt(from) == ' ' ? from + 1 : from;
        int left = end - at;
        int minutes;
        if (left == 1) {
            return (text.charAt(at) | 0x20) == 'z' ? 0 : NO_OFFSET;
        } else if (left == 5 || (left == 6 && text.charAt(at + 3) == ':')) {
            minutes = twoDigits(text, end - 2);
        } else if (left == 3) {
            minutes = 0;
        } else {
            return NO_OFFSET;
        }
        int sign = ',' - text.charAt(at); // In ASCII, the comma stands between plus and minus.
        int hours = twoDigits(text, at + 1);
        if (Math.abs(sign) != 1 || (hours | (17 - hours) | minutes | (59 - minutes)) < 0) {
            return NO_OFFSET;
        }
        return sign * (hours * 3600 + minutes * 60);
    }

    /** The number, or else one that is negative or over 99, which the caller's range check refuses anyway. */
    static int twoDigits(String text, int at) {
        int ones = text.charAt(at + 1) ^ '0';
        return ((text.charAt(at) ^ '0') * 10 + ones) | ((9 - ones) >> 31);
    }

    /** The number, or else one that is negative or over 9999. */
    static int fourDigits(String text, int at) {
        int low = twoDigits(text, at + 2);
        return (twoDigits(text, at) * 100 + low) | ((low | (99 - low)) >> 31);
    }

    /** Over 9 if there is no digit. */
    private static int digitAt(String text, int at) {
        return at < text.length() ? text.charAt(at) ^ '0' : Integer.MAX_VALUE;
    }
}
