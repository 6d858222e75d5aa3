package dev.tidemark.internal.text;

/**
 * The part of normalising that applies where a pattern has an offset: "UTC" becomes "Z", and "GMT+8" becomes "+08".
 * The formatter could try each spelling in turn, but that would double its time.
 */
final class OffsetSpelling {
    private OffsetSpelling() {}

    /** If {@code mayEndInOffset} is false, a closing "-5" is some other field, which may have been cut short. */
    static String normalise(String text, boolean mayEndInOffset) {
        String result = text;
        // From the end, so that a change does not move what is still to come.
        for (int at = text.length() - 1; at >= 0; at--) {
            if (isNameOfUtc(result, at)) {
                int next = charAt(result, at + 3) == ' ' ? at + 4 : at + 3;
                String rest = result.substring(next);
                boolean isPrefix = isSignAndDigit(rest, 0)
                        || rest.equalsIgnoreCase("Z")
                        || rest.regionMatches(true, 0, "Z ", 0, 2);
                result = result.substring(0, at) + (isPrefix ? padded(rest, 0) : "Z" + result.substring(at + 3));
            } else if (isUnpaddedOffset(result, at, mayEndInOffset)) {
                result = padded(result, at);
            }
        }
        return result;
    }

    /** Not where it is part of a zone's id, such as [Etc/GMT+8]. */
    private static boolean isNameOfUtc(String text, int at) {
        char first = (char) (text.charAt(at) | 0x20);
        return (first == 'u' || first == 'g')
                && (text.regionMatches(true, at, "UTC", 0, 3) || text.regionMatches(true, at, "GMT", 0, 3))
                && charAt(text, at - 1) != '/'
                && charAt(text, at - 1) != '[';
    }

    private static boolean isUnpaddedOffset(String text, int at, boolean mayEndInOffset) {
        // A hyphen before any time of day belongs to the date.
        if (!isSignAndDigit(text, at) || (text.charAt(at) == '-' && text.lastIndexOf(':', at) < 0)) {
            return false;
        }
        // Elsewhere it is part of a zone's id, or follows a name of UTC and is dealt with there.
        if (charAt(text, at - 1) != ' ' && !Spelling.isDigit(charAt(text, at - 1))) {
            return false;
        }
        // At the very end, +0 and +1 may be the start of +08 or +10.
        return at + 2 < text.length() || (mayEndInOffset && text.charAt(at + 1) >= '2');
    }

    private static String padded(String text, int sign) {
        boolean loneDigit = isSignAndDigit(text, sign) && !Spelling.isDigit(charAt(text, sign + 2));
        return loneDigit ? text.substring(0, sign + 1) + '0' + text.substring(sign + 1) : text;
    }

    private static boolean isSignAndDigit(String text, int at) {
        char sign = charAt(text, at);
        return (sign == '+' || sign == '-') && Spelling.isDigit(charAt(text, at + 1));
    }

    private static char charAt(String text, int at) {
        return at >= 0 && at < text.length() ? text.charAt(at) : '\0';
    }
}
