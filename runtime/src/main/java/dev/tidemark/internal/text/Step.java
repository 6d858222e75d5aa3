package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.Spelling.NO_MATCH;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one token of a pattern, in every spelling that is tolerated. */
final class Step {
    /** Two-digit years run from here for a century. */
    private static final int FIRST_SHORT_YEAR = 1970;

    final char letter;
    final int part;

    /** For a token that java.time reads: a zone's id, or what only repeats the date, such as its quarter. */
    final @Nullable DateTimeFormatter formatter;

    private final int count;
    private final String literal;
    private final String nextLiteral;
    private final @Nullable Words words;
    private final boolean isNumber;
    private final int minDigits;
    private final int maxDigits;

    /** The digits that belong to the numbers directly after this one. */
    private final int reserved;

    private final boolean isWholeMillis;

    Step(TimePattern pattern, int index, int otherPart) {
        List<Token> tokens = pattern.tokens();
        Token token = tokens.get(index);
        boolean isOther = token.is("GQqWFgB");
        letter = token.letter();
        count = token.count();
        literal = literalAt(tokens, index);
        nextLiteral =
                index + 1 < tokens.size() && tokens.get(index + 1).isLiteral() ? literalAt(tokens, index + 1) : "";
        words = token.isName() && token.is("MLEeca") ? new Words(token, pattern.locale()) : null;
        formatter = isOther || token.is("V")
                ? token.appendTo(new DateTimeFormatterBuilder().parseCaseInsensitive())
                        .toFormatter(pattern.locale())
                : null;
        char own = token.is("u") ? 'y' : token.is("L") ? 'M' : !token.is("ec") ? letter : token.isName() ? 'E' : 'e';
        part = isOther ? otherPart : Parts.LETTERS.indexOf(own);
        isNumber = token.isNumber() && part >= 0 && !isOther && !token.is("S");
        boolean touchesNumber = isNumberAt(tokens, index, -1) || isNumberAt(tokens, index, 1);
        maxDigits = token.is("yuY") ? (count == 2 ? 2 : 4) : token.is("D") ? 3 : token.is("AN") ? 14 : 2;
        minDigits = token.is("yuY") ? maxDigits : touchesNumber ? count : 1;
        int following = 0;
        for (int i = index + 1; i < tokens.size() && tokens.get(i).isNumber(); i++) {
            following += tokens.get(i).count();
        }
        reserved = following;
        isWholeMillis = token.is("S") && pattern.isWholeMillis(index);
    }

    private static String literalAt(List<Token> tokens, int index) {
        String text = Spelling.normalise(tokens.get(index).text());
        boolean beforeOffset =
                index + 1 < tokens.size() && tokens.get(index + 1).isOffset();
        // These belong to the offset, in whose spelling they may be absent.
        return beforeOffset ? text.replaceFirst(" ?(utc|gmt)? ?$", "") : text;
    }

    private static boolean isNumberAt(List<Token> tokens, int index, int direction) {
        for (int i = index + direction; i >= 0 && i < tokens.size(); i += direction) {
            if (!tokens.get(i).is("[]")) {
                return tokens.get(i).isNumber();
            }
        }
        return false;
    }

    /** Returns the position after the token. Brackets, offsets and zone names are the caller's. */
    int read(String text, int at, int end, Parts parts) {
        if (isNumber) {
            return readNumber(text, at, end, parts);
        }
        if (letter == Token.LITERAL) {
            return Spelling.match(literal, text, at, end);
        }
        if (letter == 'S') {
            return readFraction(text, at, end, parts);
        }
        if (words != null) {
            return words.read(text, at, end, nextLiteral, parts, part);
        }
        if (formatter != null) {
            return readWith(formatter, text, at, end, parts);
        }
        return letter == 'p' ? Spelling.skipSpace(text, at, end) : NO_MATCH;
    }

    private int readNumber(String text, int at, int end, Parts parts) {
        int run = Spelling.skipDigits(text, at, Math.min(end, at + maxDigits + reserved)) - at;
        int digits = Math.min(maxDigits, Math.max(minDigits, run - reserved));
        // A lone digit at the end may be the first of two, in a text that was cut short.
        if (run < digits || (at + digits == end && digits < Math.min(count, maxDigits))) {
            return NO_MATCH;
        }
        long value = Spelling.number(text, at, at + digits);
        if (maxDigits == 2 && (part == Parts.YEAR || part == Parts.WEEK_YEAR)) {
            value = FIRST_SHORT_YEAR + Math.floorMod(value - FIRST_SHORT_YEAR, 100L);
        }
        return parts.set(part, value) ? at + digits : NO_MATCH;
    }

    /** A fraction may always be absent, and may always follow a decimal mark. */
    private int readFraction(String text, int at, int end, Parts parts) {
        boolean isDecimal = Spelling.charAt(text, at, end) == '.';
        int from = isDecimal ? at + 1 : Spelling.match(literal, text, at, end);
        int until =
                from == NO_MATCH ? from : Spelling.skipDigits(text, from, isDecimal ? end : Math.min(end, from + 9));
        int digits = until - from;
        boolean isWhole = !isDecimal && isWholeMillis && digits <= 3;
        // Without a decimal mark, only the number of digits tells hundredths from microseconds.
        int needed = isDecimal || isWhole ? 1 : literal.isEmpty() && count > 3 ? 3 : count;
        if (digits < Math.max(1, needed) || (!isDecimal && count == 2 && digits > 2 && !literal.isEmpty())) {
            return at;
        }
        long millis = isWhole ? Spelling.number(text, from, until) : Spelling.millisOfFraction(text, from, until);
        return parts.set(Parts.MILLI, millis) ? until : NO_MATCH;
    }

    private int readWith(DateTimeFormatter reader, String text, int at, int end, Parts parts) {
        ParsePosition position = new ParsePosition(at);
        TemporalAccessor read;
        try {
            read = reader.parseUnresolved(text, position);
        } catch (DateTimeException zoneIdWithOffsetOutOfRange) {
            return NO_MATCH;
        }
        if (read == null || position.getIndex() > end) {
            return NO_MATCH;
        }
        if (letter == 'V') {
            parts.region = read.query(TemporalQueries.zoneId());
        }
        return parts.setSpan(letter == 'V' ? Parts.REGION : part, at, position.getIndex())
                ? position.getIndex()
                : NO_MATCH;
    }
}
