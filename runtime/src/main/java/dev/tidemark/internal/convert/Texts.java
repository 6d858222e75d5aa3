package dev.tidemark.internal.convert;

import static dev.tidemark.internal.text.FastCalendar.UNSURE;

import dev.tidemark.internal.text.Spelling;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The checks that every text gets, and the formats that are a number at heart. */
final class Texts {
    static final int MAX_LENGTH = 256;

    private static final int MAX_DIGITS = 18;

    /** A longer exponent gives no time, and would take long to spell out. */
    private static final Pattern NUMBER = Pattern.compile("\\+?\\d++(\\.\\d*+)?([eE][+-]?\\d{1,3})?");

    private Texts() {}

    /** Returns the text unless it is null, blank or too long to be a time. */
    static String checked(@Nullable CharSequence value) {
        CharSequence text = Instants.present(value);
        if (text.length() > MAX_LENGTH) {
            throw UnreadableTimeException.ofText(
                    text,
                    "has " + text.length() + " characters, and a time has at most " + MAX_LENGTH
                            + ". Give the time alone.");
        }
        String string = text.toString();
        if (Spelling.trimmedEnd(string) == 0) {
            throw UnreadableTimeException.ofText(text, "is empty. Give every record a time.");
        }
        return string;
    }

    /** Reads an epoch number, with or without a fraction or an exponent, if it is a date of our time. */
    static long epoch(String text, int start, int end, TimeUnit unit) {
        int point = Spelling.skipDigits(text, start, end);
        boolean hasFraction =
                point + 1 < end && text.charAt(point) == '.' && Spelling.skipDigits(text, point + 1, end) == end;
        if (point < end && !hasFraction) {
            BigDecimal number = number(text.substring(start, end));
            String plain = number == null ? "" : number.toPlainString();
            return epoch(plain, 0, plain.length(), unit);
        }
        // Nanoseconds have one digit more than always fits a long. A number that overflows is negative, and no date.
        long whole = point - start <= MAX_DIGITS + 1 ? Spelling.number(text, start, point) : 0;
        if (!UnitGuess.fits(whole, unit)) {
            return UNSURE;
        }
        long thousandths = hasFraction ? Spelling.millisOfFraction(text, point + 1, end) : 0;
        return unit.toMillis(whole) + unit.toMillis(thousandths) / 1000;
    }

    /** Null unless the text is a number that is not negative. */
    static @Nullable BigDecimal number(String text) {
        // Every invalid text comes by here, and most need no matcher.
        int digits = Spelling.skipDigits(text, 0, text.length());
        boolean mayBeOne = digits == text.length() || "+.eE".indexOf(text.charAt(digits)) >= 0;
        return mayBeOne && NUMBER.matcher(text).matches() ? new BigDecimal(text) : null;
    }

    /** Reads .NET's {@code /Date(1709633730250+0100)/}. The number is UTC already, whatever the offset. */
    static long dotNet(String text, int start, int end) {
        boolean isEscaped = text.charAt(start) == '\\';
        String opening = isEscaped ? "\\/Date(" : "/Date(";
        String closing = isEscaped ? ")\\/" : ")/";
        int sign = start + opening.length();
        int close = end - closing.length();
        if (!text.startsWith(opening, start) || close <= sign || !text.startsWith(closing, close)) {
            return UNSURE;
        }
        int first = text.charAt(sign) == '-' ? sign + 1 : sign;
        int last = Spelling.skipDigits(text, first, close);
        boolean hasOffset = close - last == 5
                && (text.charAt(last) == '+' || text.charAt(last) == '-')
                && Spelling.skipDigits(text, last + 1, close) == close;
        if (last == first || last - first > MAX_DIGITS || (last < close && !hasOffset)) {
            return UNSURE;
        }
        return Instants.checked((first == sign ? 1 : -1) * Spelling.number(text, first, last));
    }
}
