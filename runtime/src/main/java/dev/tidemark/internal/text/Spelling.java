package dev.tidemark.internal.text;

/** The one step before parsing. It removes differences in typing that cannot change which instant is meant. */
public final class Spelling {
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char MINUS_SIGN = 0x2212;
    private static final int MAX_FRACTION_DIGITS = 9;

    private Spelling() {}

    /** Trims the text, makes each run of white space one space and each comma a point, and cuts fractions to what
     * java.time can hold. A pattern's literals and names get the same treatment, so they still match. */
    public static String normalise(String text) {
        return normaliseWithin(text).trim();
    }

    /** As {@link #normalise}, for a part of a text: a space at either end stays. */
    static String normaliseWithin(String text) {
        char[] out = new char[text.length()];
        int length = 0;
        int digitsAllowed = Integer.MAX_VALUE;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isDigit(c)) {
                if (digitsAllowed-- > 0) {
                    out[length++] = c;
                }
                continue;
            }
            digitsAllowed = c == '.' || c == ',' ? MAX_FRACTION_DIGITS : Integer.MAX_VALUE;
            if (!isSpace(c)) {
                out[length++] = c == MINUS_SIGN ? '-' : c == ',' ? '.' : c;
            } else if (length == 0 || out[length - 1] != ' ') {
                out[length++] = ' ';
            }
        }
        return new String(out, 0, length);
    }

    /** The text without the white space around it. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Whether this is white space of any kind, the no-break spaces and the byte order mark included. */
    public static boolean isSpace(char c) {
        return (c <= ' ' || c > '~') && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK);
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
