package dev.tidemark.processor.read;

import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.TimePattern;
import dev.tidemark.internal.text.Token;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes sure that a pattern, with its zone and locale, means what it seems to and can always yield an instant. */
final class PatternCheck {
    private static final int MAX_LENGTH = 200;

    private final TimePattern pattern;
    private final @Nullable ZoneId zone;
    private final FormatAttributes attributes;
    private final String shown;

    private PatternCheck(TimePattern pattern, @Nullable ZoneId zone, FormatAttributes attributes, String shown) {
        this.pattern = pattern;
        this.zone = zone;
        this.attributes = attributes;
        this.shown = shown;
    }

    static TimePattern check(String source, Locale locale, @Nullable ZoneId zone, FormatAttributes attributes)
            throws Rejection {
        String shown = Attributes.show("pattern", source);
        if (source.length() > MAX_LENGTH) {
            throw attributes.reject(
                    "pattern", Problem.PATTERN_UNREADABLE, shown, "it has over " + MAX_LENGTH + " characters");
        }
        try {
            PatternMistakes mistakes = PatternMistakes.in(source);
            // The corrected pattern is the one checked, so that a correction is offered only if it works.
            PatternCheck check =
                    new PatternCheck(new TimePattern(mistakes.corrected(), locale), zone, attributes, shown);
            check.requireWholeDate();
            check.requireEachPartOnce();
            check.requireReadsWhatItWrites();
            if (!mistakes.reasons().isEmpty()) {
                throw attributes.reject(
                        "pattern",
                        Problem.PATTERN_LETTER,
                        shown,
                        String.join("; ", mistakes.reasons()),
                        Attributes.show("pattern", mistakes.corrected()));
            }
            check.requireOneZone();
            check.requireCountryForWeeks();
            return check.pattern;
        } catch (IllegalArgumentException | DateTimeException e) {
            throw attributes.reject("pattern", Problem.PATTERN_UNREADABLE, shown, String.valueOf(e.getMessage()));
        }
    }

    private void requireWholeDate() throws Rejection {
        if (pattern.has("Y")) {
            require("Y", "week-based year");
            require("w", "week");
            require("Eec", "day of the week");
            return;
        }
        if (attributes.flag("inferYear") && !requiresYear(pattern)) {
            require("ML", "month");
            require("d", "day of the month");
            return;
        }
        require("MLD", "month");
        require("dD", "day");
        if (!requiresYear(pattern)) {
            throw attributes.reject("pattern", Problem.PATTERN_NO_YEAR, shown);
        }
    }

    static boolean requiresYear(TimePattern pattern) {
        return pattern.tokens().stream().anyMatch(token -> token.is("yuY") && !token.isOptional());
    }

    private void require(String letters, String part) throws Rejection {
        if (required().noneMatch(token -> token.is(letters))) {
            String reason = pattern.has(letters) ? "the " + part + " is optional" : "there is no " + part;
            throw attributes.reject("pattern", Problem.PATTERN_INCOMPLETE, shown, reason);
        }
    }

    private void requireEachPartOnce() throws Rejection {
        for (String letters : List.of("yu", "ML", "d", "HhKk", "m", "s")) {
            if (required()
                            .filter(token -> token.is(letters) && token.isNumber())
                            .count()
                    > 1) {
                throw attributes.reject(
                        "pattern", Problem.PATTERN_UNREADABLE, shown, letters.charAt(0) + " stands twice");
            }
        }
    }

    private Stream<Token> required() {
        return pattern.tokens().stream().filter(token -> !token.isOptional());
    }

    private void requireReadsWhatItWrites() throws Rejection {
        Optional<String> unread = new Samples(pattern.source(), pattern.locale(), zone).firstTextNotReadBack();
        if (unread.isPresent()) {
            throw attributes.reject(
                    "pattern",
                    Problem.PATTERN_UNREADABLE,
                    shown,
                    "it writes " + Printable.quote(unread.get()) + ", which does not give that time back");
        }
    }

    private void requireOneZone() throws Rejection {
        if (zone == null) {
            if (!pattern.requiresZoneInText()) {
                throw attributes.reject("pattern", Problem.ZONE_NEEDED, shown);
            }
            return;
        }
        Optional<ZoneOffset> quoted = pattern.quotedOffset();
        // Among several patterns, the zone is there for the others.
        boolean isAlone = attributes.texts("pattern").size() == 1;
        if (isAlone
                && pattern.requiresZoneInText()
                && quoted.isPresent()
                && !quoted.get().equals(zone.normalized())) {
            String said =
                    quoted.get().equals(ZoneOffset.UTC) ? "UTC" : quoted.get().getId();
            throw attributes.reject("zone", Problem.ZONE_CONFLICT, said, zone);
        }
    }

    private void requireCountryForWeeks() throws Rejection {
        if (pattern.tokens().stream().anyMatch(PatternCheck::numbersWeeks)
                && pattern.locale().getCountry().isEmpty()) {
            throw attributes.reject("pattern", Problem.PATTERN_WEEKS, shown);
        }
    }

    static boolean numbersWeeks(Token token) {
        return token.is("YwWec") && token.isNumber();
    }
}
