package dev.tidemark.internal.text;

/** The differences in typing that cannot change which instant is meant. */
public final class Spelling {
    /** What a method returns in place of the position after a match. */
    static final int NO_MATCH = -1;

    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char MINUS_SIGN = 0x2212;

    private Spelling() {}

    /** The form in which {@link #match} expects a literal: folded, with one space for each run of white space. */
    public static String normalise(String text) {
        StringBuilder normal = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (!isSpace(text.charAt(i))) {
                normal.append(fold(text.charAt(i)));
            } else if (i == 0 || !isSpace(text.charAt(i - 1))) {
                normal.append(' ');
            }
        }
        return normal.toString();
    }

    /** Returns the position after the literal, if it stands at this one. */
    static int match(String literal, String text, int from, int end) {
        int at = from;
        for (int i = 0; i < literal.length(); i++) {
            char expected = literal.charAt(i);
            if (expected == ' ' ? at == end || !isSpace(text.charAt(at)) : charAt(text, at, end) != expected) {
                return NO_MATCH;
            }
            at = expected == ' ' ? skipSpace(text, at, end) : at + 1;
        }
        return at;
    }

    /** The folded character, or none beyond the end. */
    static char charAt(String text, int at, int end) {
        return at < end ? fold(text.charAt(at)) : '\0';
    }

    private static char fold(char c) {
        if (c <= '~') {
            return c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c == ',' ? '.' : c;
        }
        return c == MINUS_SIGN ? '-' : Character.toLowerCase(Character.toUpperCase(c));
    }

    public static String trim(String text) {
        int end = trimmedEnd(text);
        return text.substring(skipSpace(text, 0, end), end);
    }

    public static int trimmedEnd(String text) {
        int end = text.length();
        while (end > 0 && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    public static int skipSpace(String text, int from, int end) {
        int at = from;
        while (at < end && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    public static int skipDigits(String text, int from, int end) {
        int at = from;
        while (at < end && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    static int skipLetters(String text, int from, int end) {
        int at = from;
        while (at < end && Character.isLetter(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The value of up to 18 digits. */
    public static long number(String text, int from, int until) {
        long number = 0;
        for (int at = from; at < until; at++) {
            number = number * 10 + text.charAt(at) - '0';
        }
        return number;
    }

    /** The milliseconds in the digits of a fraction, rounded down. */
    public static int millisOfFraction(String text, int from, int until) {
        int digits = Math.min(3, until - from);
        return (int) number(text, from, from + digits) * (digits == 3 ? 1 : digits == 2 ? 10 : 100);
    }

    /** Whether this is white space of any kind, the no-break spaces and the byte order mark included. */
    private static boolean isSpace(char c) {
        return (c <= ' ' || c > '~') && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK);
    }
}
