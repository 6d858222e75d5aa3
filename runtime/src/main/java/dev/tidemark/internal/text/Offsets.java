package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.Spelling.NO_MATCH;
import static dev.tidemark.internal.text.Spelling.charAt;
import static dev.tidemark.internal.text.Spelling.skipDigits;
import static dev.tidemark.internal.text.Spelling.skipSpace;

/** Reads an offset from UTC in any spelling, and passes over the zone's name that some programs write after it. */
final class Offsets {
    private static final String[] NAMES_OF_UTC = {"utc", "gmt", "ut"};

    private Offsets() {}

    /** Reads Z, +08, +0800, +8:00, UTC, GMT+8 and the like as seconds. */
    static int read(String text, int from, int end, Parts parts, int part) {
        int afterName = afterNameOfUtc(text, from, end);
        int at = afterName == NO_MATCH ? from : skipSpace(text, afterName, end);
        char first = charAt(text, at, end);
        if (first == 'z' && (afterName == NO_MATCH || !Character.isLetter(charAt(text, at + 1, end)))) {
            return parts.set(part, 0) ? at + 1 : NO_MATCH;
        }
        if ((first == '+' || first == '-') && skipDigits(text, at + 1, end) > at + 1) {
            return readSigned(text, at, end, afterName != NO_MATCH, parts, part);
        }
        return afterName != NO_MATCH && parts.set(part, 0) ? afterName : NO_MATCH;
    }

    private static int afterNameOfUtc(String text, int from, int end) {
        for (String name : NAMES_OF_UTC) {
            int at = Spelling.match(name, text, from, end);
            if (at != NO_MATCH) {
                return at;
            }
        }
        return NO_MATCH;
    }

    private static int readSigned(String text, int sign, int end, boolean isNamed, Parts parts, int part) {
        int at = skipDigits(text, sign + 1, Math.min(end, sign + 3));
        long seconds = Spelling.number(text, sign + 1, at) * 3600;
        // At the very end, +0 and +1 may be the start of +08 or +10.
        if (at == end && at == sign + 2 && seconds < 2 * 3600 && !isNamed) {
            return NO_MATCH;
        }
        int colon = charAt(text, at, end) == ':' ? 1 : 0;
        for (int unit = 60; unit > 0 && (colon == 0 || charAt(text, at, end) == ':'); unit /= 60) {
            int next = at + colon + 2;
            if (next > end || skipDigits(text, next - 2, next) < next || text.charAt(next - 2) > '5') {
                break;
            }
            seconds += unit * Spelling.number(text, next - 2, next);
            at = next;
        }
        return parts.set(part, text.charAt(sign) == '+' ? seconds : -seconds) ? at : NO_MATCH;
    }

    /** Whether the rest only names the zone: " CET", " (Central European Time)", or Go's " -03 m=+0.004". */
    static boolean isOnlyAName(String text, int from, int end) {
        int start = skipSpace(text, from, end);
        if (charAt(text, start, end) == '(') {
            return text.indexOf(')', start) == end - 1;
        }
        int at = Spelling.skipLetters(text, start, end);
        // "PM" or "BC" would change the time, so not any word will do.
        boolean isName = ZoneNames.isAbbreviation(text, start, at)
                || (at - start >= 3 && at - start <= 5 && charAt(text, at - 1, end) == 't')
                || afterNameOfUtc(text, start, end) == at;
        if (at == start && isSign(charAt(text, at, end))) {
            at = skipDigits(text, at + 1, end);
            isName = at - start == 3 || at - start == 5;
        }
        return start > from && isName && (at == end || isMonotonicReading(text, at, end));
    }

    private static boolean isMonotonicReading(String text, int from, int end) {
        int sign = Spelling.match(" m=", text, from, end);
        if (sign == NO_MATCH || !isSign(charAt(text, sign, end))) {
            return false;
        }
        int point = skipDigits(text, sign + 1, end);
        return charAt(text, point, end) == '.' && skipDigits(text, point + 1, end) == end;
    }

    private static boolean isSign(char c) {
        return c == '+' || c == '-';
    }
}
