package dev.tidemark.internal.text;

import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_DAY;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a pattern into a formatter that reads every spelling which the pattern tolerates. */
final class FormatterAssembler {

    private final DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    private final TimePattern pattern;
    private final List<Token> tokens;
    private final Collection<String> zoneNames;
    private final boolean padPossibleEnd;

    private FormatterAssembler(TimePattern pattern, Collection<String> zoneNames, boolean padPossibleEnd) {
        this.pattern = pattern;
        this.tokens = pattern.tokens();
        this.zoneNames = zoneNames;
        this.padPossibleEnd = padPossibleEnd;
    }

    /**
     * Builds the formatter.
     *
     * @param zoneNames what {@code z} accepts besides offsets
     * @param padPossibleEnd whether a number that might end the text needs all its digits
     */
    static DateTimeFormatter assemble(TimePattern pattern, Collection<String> zoneNames, boolean padPossibleEnd) {
        FormatterAssembler assembler = new FormatterAssembler(pattern, zoneNames, padPossibleEnd);
        for (int i = 0; i < assembler.tokens.size(); i++) {
            assembler.append(i);
        }
        return assembler.builder.toFormatter(pattern.locale()).withResolverStyle(ResolverStyle.STRICT);
    }

    private void append(int index) {
        Token token = tokens.get(index);
        ChronoField field = fieldOf(token.letter());
        if (token.isLiteral()) {
            appendLiteral(index);
        } else if (token.is("[")) {
            builder.optionalStart();
        } else if (token.is("]")) {
            builder.optionalEnd();
        } else if (token.is("p")) {
            appendOptional(" ");
        } else if (token.is("yu") && token.count() == 2) {
            builder.appendValueReduced(YEAR, 2, 2, 2000);
        } else if (token.is("yu")) {
            builder.appendValue(YEAR, 4);
        } else if (token.is("S")) {
            appendFraction(token);
        } else if (token.isOffset()) {
            appendOffset(token);
        } else if (field == null) {
            builder.appendPattern(token.letters());
        } else if (token.isName()) {
            builder.appendText(field, pattern.names(token, field));
        } else {
            builder.appendValue(field, mayBeUnpadded(index) ? 1 : 2, 2, SignStyle.NOT_NEGATIVE);
        }
    }

    private static @Nullable ChronoField fieldOf(char letter) {
        ChronoField[] fields = {
            MONTH_OF_YEAR,
            MONTH_OF_YEAR,
            DAY_OF_MONTH,
            DAY_OF_WEEK,
            AMPM_OF_DAY,
            HOUR_OF_DAY,
            CLOCK_HOUR_OF_DAY,
            CLOCK_HOUR_OF_AMPM,
            HOUR_OF_AMPM,
            MINUTE_OF_HOUR,
            SECOND_OF_MINUTE
        };
        int index = "MLdEaHkhKms".indexOf(letter);
        return index < 0 ? null : fields[index];
    }

    private void appendLiteral(int index) {
        String text = Spelling.normaliseWithin(tokens.get(index).text());
        if (index + 1 < tokens.size() && tokens.get(index + 1).isOffset()) {
            // These belong to the offset, in whose spelling they may be absent.
            text = text.replaceFirst("(?i) ?(UTC|GMT)? ?$", "");
        }
        builder.appendLiteral(pattern.hasOffset() ? OffsetSpelling.normalise(text, false) : text);
    }

    private boolean mayBeUnpadded(int index) {
        if (tokens.get(index).count() == 1) {
            return true;
        }
        if (neighbourIsNumber(index, -1) || neighbourIsNumber(index, 1)) {
            return false;
        }
        return !padPossibleEnd
                || tokens.subList(index + 1, tokens.size()).stream()
                        .anyMatch(next -> !next.isOptional() && !next.is("S"));
    }

    private boolean neighbourIsNumber(int index, int step) {
        for (int i = index + step; i >= 0 && i < tokens.size(); i += step) {
            if (!tokens.get(i).is("[]")) {
                return tokens.get(i).isNumber();
            }
        }
        return false;
    }

    private void appendFraction(Token token) {
        appendFraction(".", 1);
        if (!token.text().matches("[.,]")) {
            // Without a decimal mark, a lone 5 might be 5 ms as well as 500.
            appendFraction(token.text(), Math.min(token.count(), 3));
        }
    }

    private void appendFraction(String separator, int minDigits) {
        builder.optionalStart()
                .appendLiteral(separator)
                .appendFraction(NANO_OF_SECOND, minDigits, 9, false)
                .optionalEnd();
    }

    private void appendOffset(Token token) {
        appendOptional(" ");
        boolean orName = token.is("zv") && !zoneNames.isEmpty();
        if (orName) {
            // The builder has no alternatives, so each is optional and the caller checks that one was there.
            zoneNames.forEach(this::appendOptional);
            builder.optionalStart();
        }
        // Leniently, "+HH" also reads minutes and seconds, with or without colons.
        builder.parseLenient().appendOffset("+HH", "Z").parseStrict();
        if (orName) {
            builder.optionalEnd();
        }
    }

    private void appendOptional(String literal) {
        builder.optionalStart().appendLiteral(literal).optionalEnd();
    }
}
