package dev.tidemark.internal.check;

import dev.tidemark.internal.text.InvalidPatternException;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.TimePattern;
import dev.tidemark.internal.text.Token;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes sure that a pattern, with its zone and locale, means what it seems to and can always yield an instant. */
final class PatternCheck {
    private static final int MAX_LENGTH = 200;

    private final TimePattern pattern;
    private final DeclaredPatterns declared;
    private final Mistake.Shown shown;

    private PatternCheck(TimePattern pattern, DeclaredPatterns declared, Mistake.Shown shown) {
        this.pattern = pattern;
        this.declared = declared;
        this.shown = shown;
    }

    static TimePattern check(String source, DeclaredPatterns declared) throws Mistake {
        Mistake.Shown shown = Mistake.show("pattern", source);
        if (source.length() > MAX_LENGTH) {
            throw ValueProblem.PATTERN_UNREADABLE.in("pattern", shown, "it has over " + MAX_LENGTH + " characters");
        }
        try {
            PatternMistakes mistakes = PatternMistakes.in(source);
            // The corrected pattern is the one checked, so that a correction is offered only if it works.
            PatternCheck check =
                    new PatternCheck(new TimePattern(mistakes.corrected, declared.locale()), declared, shown);
            check.requireJavaRelease("g", 9);
            check.requireJavaRelease("B", 16);
            check.requireWholeDate();
            check.requireEachPartOnce();
            check.requireReadsWhatItWrites();
            if (!mistakes.reasons.isEmpty()) {
                throw ValueProblem.PATTERN_LETTER.in(
                        "pattern",
                        shown,
                        String.join("; ", mistakes.reasons),
                        Mistake.show("pattern", mistakes.corrected));
            }
            check.requireOneZone();
            check.requireCountryForWeeks();
            return check.pattern;
        } catch (InvalidPatternException | DateTimeException e) {
            throw ValueProblem.PATTERN_UNREADABLE.in("pattern", shown, String.valueOf(e.getMessage()));
        }
    }

    /** The JDK that compiles a job may know letters that the one which runs it does not. */
    private void requireJavaRelease(String letter, int since) throws Mistake {
        if (pattern.has(letter) && declared.javaRelease < since) {
            throw ValueProblem.PATTERN_JAVA_RELEASE.in("pattern", shown, letter, since, declared.javaRelease);
        }
    }

    private void requireWholeDate() throws Mistake {
        if (pattern.has("Y")) {
            require("Y", "week-based year");
            require("w", "week");
            require("Eec", "day of the week");
            return;
        }
        if (declared.infersYear && !requiresYear(pattern)) {
            require("ML", "month");
            require("d", "day of the month");
            return;
        }
        require("MLD", "month");
        require("dD", "day");
        if (!requiresYear(pattern)) {
            throw ValueProblem.PATTERN_NO_YEAR.in("pattern", shown);
        }
    }

    static boolean requiresYear(TimePattern pattern) {
        return pattern.tokens().stream().anyMatch(token -> token.is("yuY") && !token.isOptional());
    }

    private void require(String letters, String part) throws Mistake {
        if (required().noneMatch(token -> token.is(letters))) {
            String reason = pattern.has(letters) ? "the " + part + " is optional" : "there is no " + part;
            throw ValueProblem.PATTERN_INCOMPLETE.in("pattern", shown, reason);
        }
    }

    private void requireEachPartOnce() throws Mistake {
        for (String letters : Arrays.asList("yu", "ML", "d", "HhKk", "m", "s")) {
            if (required()
                            .filter(token -> token.is(letters) && token.isNumber())
                            .count()
                    > 1) {
                throw ValueProblem.PATTERN_UNREADABLE.in("pattern", shown, letters.charAt(0) + " stands twice");
            }
        }
    }

    private Stream<Token> required() {
        return pattern.tokens().stream().filter(token -> !token.isOptional());
    }

    private void requireReadsWhatItWrites() throws Mistake {
        Optional<String> unread = new Samples(pattern.source(), pattern.locale(), declared.zone).firstTextNotReadBack();
        if (unread.isPresent()) {
            throw ValueProblem.PATTERN_UNREADABLE.in(
                    "pattern",
                    shown,
                    "it writes " + Printable.quote(unread.get()) + ", which does not give that time back");
        }
    }

    private void requireOneZone() throws Mistake {
        ZoneId zone = declared.zone;
        if (zone == null) {
            if (!pattern.requiresZoneInText()) {
                throw ValueProblem.ZONE_NEEDED.in("pattern", shown);
            }
            return;
        }
        Optional<ZoneOffset> quoted = pattern.quotedOffset();
        // Among several patterns, the zone is there for the others.
        boolean isAlone = declared.sources.size() == 1;
        if (isAlone
                && pattern.requiresZoneInText()
                && quoted.isPresent()
                && !quoted.get().equals(zone.normalized())) {
            String said =
                    quoted.get().equals(ZoneOffset.UTC) ? "UTC" : quoted.get().getId();
            throw ValueProblem.ZONE_CONFLICT.in("zone", said, zone);
        }
    }

    private void requireCountryForWeeks() throws Mistake {
        if (pattern.tokens().stream().anyMatch(PatternCheck::numbersWeeks)
                && pattern.locale().getCountry().isEmpty()) {
            throw ValueProblem.PATTERN_WEEKS.in("pattern", shown);
        }
    }

    static boolean numbersWeeks(Token token) {
        return token.is("YwWec") && token.isNumber();
    }
}
