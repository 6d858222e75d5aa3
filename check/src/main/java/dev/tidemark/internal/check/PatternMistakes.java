package dev.tidemark.internal.check;

import dev.tidemark.internal.text.Token;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The letters in a pattern that cannot be what its author meant. Most are valid to java.time, which then misreads
 * times on some days of the year or at some hours of the day.
 */
final class PatternMistakes {
    private static final String KNOWN_LETTERS = "GuyDMLdgQqYwWEecFaBhKkHmsSAnNVvzOXxZp";
    private static final String HOURS = "HhKk";

    /** No sane pattern needs this many, and the bound ends the search for any other. */
    private static final int MAX_CORRECTIONS = 20;

    /** The pattern with all of them put right. */
    final String corrected;

    final Set<String> reasons;

    private PatternMistakes(String corrected, Set<String> reasons) {
        this.corrected = corrected;
        this.reasons = reasons;
    }

    static PatternMistakes in(String pattern) {
        Set<String> reasons = new LinkedHashSet<>();
        String corrected = PatternDialects.translate(pattern, reasons);
        for (int i = 0; i < MAX_CORRECTIONS; i++) {
            Optional<Correction> next = new Fields(Token.split(corrected)).firstCorrection();
            if (!next.isPresent()) {
                break;
            }
            reasons.add(next.get().reason);
            corrected = next.get().applyTo(corrected);
        }
        return new PatternMistakes(corrected, reasons);
    }

    private static final class Correction {
        final Token token;
        final String replacement;
        final String reason;

        Correction(Token token, String replacement, String reason) {
            this.token = token;
            this.replacement = replacement;
            this.reason = reason;
        }

        String applyTo(String pattern) {
            return pattern.substring(0, token.start()) + replacement + pattern.substring(token.start() + token.count());
        }
    }

    /** A pattern's letters. What one should be depends on its neighbours. */
    private static final class Fields {
        private final List<Token> fields;

        Fields(List<Token> tokens) {
            this.fields = tokens.stream().filter(Token::isField).collect(Collectors.toList());
        }

        /** The later rules rely on the earlier ones having been applied everywhere. */
        Optional<Correction> firstCorrection() {
            return Stream.<IntFunction<@Nullable Correction>>of(
                            this::foreignLetter,
                            this::monthOrMinute,
                            this::date,
                            this::hour,
                            this::second,
                            this::padding)
                    .flatMap(rule -> IntStream.range(0, fields.size()).mapToObj(rule))
                    .filter(Objects::nonNull)
                    .findFirst();
        }

        private @Nullable Correction foreignLetter(int i) {
            Token token = fields.get(i);
            if (token.is("fFN") && is(i - 1, "sS")) {
                return change(i, 'S', token.letter() + " is not the fraction of a second, which is S");
            }
            if ((token.is("A") && has(HOURS)) || token.letters().equals("tt")) {
                return new Correction(token, "a", "AM or PM is a");
            }
            if (!token.is(KNOWN_LETTERS)) {
                return new Correction(
                        token,
                        "'" + token.letters() + "'",
                        token.letter() + " is no pattern letter, so quote the " + token.letter());
            }
            return null;
        }

        private @Nullable Correction monthOrMinute(int i) {
            if (isMinuteInDate(i)) {
                boolean swapped = IntStream.range(0, fields.size()).anyMatch(this::isMonthAfterHour);
                return change(i, 'M', swapped ? "mm and MM are swapped" : "m is the minute, and M the month");
            }
            if (isMonthAfterHour(i) && count("ML") > 1) {
                return change(i, 'm', "M is the month, and m the minute");
            }
            return null;
        }

        private boolean isMinuteInDate(int i) {
            return is(i, "m")
                    && (is(i - 1, "yuYdD") || is(i + 1, "yuYdD"))
                    && !is(i - 1, HOURS + "s")
                    && !is(i + 1, "sS");
        }

        private boolean isMonthAfterHour(int i) {
            return is(i, "M") && is(i - 1, HOURS) && fields.get(i).isNumber();
        }

        private @Nullable Correction date(int i) {
            Token token = fields.get(i);
            if (token.is("Y") && !has("w")) {
                return change(i, 'y', "Y is the week-based year, which differs around New Year");
            }
            if (token.is("D") && has("ML") && !has("d")) {
                return new Correction(token, token.count() == 1 ? "d" : "dd", "D is the day of the year");
            }
            if (token.is("d") && token.count() > 2) {
                return change(i, 'E', "the name of a day is E");
            }
            if (token.is("yu") && token.count() > 4) {
                return new Correction(token, "yyyy", "a year has four digits");
            }
            return null;
        }

        private @Nullable Correction hour(int i) {
            if (is(i, "hK") && !has("aB")) {
                return change(i, 'H', fields.get(i).letters() + " is a 12-hour clock and needs a, for AM or PM");
            }
            if (is(i, "Hk") && has("a")) {
                return change(i, 'h', fields.get(i).letters() + " is a 24-hour clock, but a says AM or PM");
            }
            return null;
        }

        private @Nullable Correction second(int i) {
            Token token = fields.get(i);
            if (token.is("S") && token.count() <= 2 && is(i - 1, "m")) {
                return change(i, 's', "S is a fraction of a second");
            }
            if (token.is("s") && is(i - 1, "s")) {
                return change(i, 'S', "seconds stand twice");
            }
            if (token.is("m") && is(i - 1, "s") && is(i + 1, "s") && touches(i)) {
                // This makes "sss" of the two letters, which the rule above then corrects.
                return new Correction(token, "ss", "ms is not milliseconds");
            }
            if (token.is("s") && is(i - 1, HOURS) && is(i + 1, "m")) {
                return change(i, 'm', "minutes come before seconds");
            }
            if (token.is("m") && is(i - 1, "m") && !has("s")) {
                return change(i, 's', "seconds are ss");
            }
            if (token.is("n") && token.count() != 9) {
                return new Correction(token, "SSS", "n counts nanoseconds, so it reads .5 as 5 ns");
            }
            return null;
        }

        private @Nullable Correction padding(int i) {
            Token token = fields.get(i);
            if (token.count() == 1
                    && token.is("MLdms" + HOURS)
                    && i > 0
                    && touches(i - 1)
                    && fields.get(i - 1).isNumber()) {
                return new Correction(
                        token, Token.repeat(token.letter(), 2), "numbers with nothing between them need a fixed width");
            }
            return null;
        }

        private Correction change(int i, char letter, String reason) {
            return new Correction(
                    fields.get(i), Token.repeat(letter, fields.get(i).count()), reason);
        }

        /** Whether the next field follows this one directly. */
        private boolean touches(int i) {
            return fields.get(i).start() + fields.get(i).count()
                    == fields.get(i + 1).start();
        }

        private boolean is(int i, String letters) {
            return i >= 0 && i < fields.size() && fields.get(i).is(letters);
        }

        private boolean has(String letters) {
            return count(letters) > 0;
        }

        private long count(String letters) {
            return fields.stream().filter(field -> field.is(letters)).count();
        }
    }
}
