package dev.tidemark.internal.check;

import dev.tidemark.internal.convert.EpochNames;
import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.TimePattern;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/** Checks a member's patterns together: that no two disagree, and that each attribute beside them serves some. */
final class PatternListCheck {
    private static final int MAX_PATTERNS = 20;

    private final DeclaredPatterns declared;

    PatternListCheck(DeclaredPatterns declared) {
        this.declared = declared;
    }

    void check() throws Mistake {
        List<String> sources = declared.sources;
        if (sources.size() > MAX_PATTERNS) {
            throw ValueProblem.PATTERN_UNREADABLE.in("pattern", "pattern", "it lists over " + MAX_PATTERNS);
        }
        List<TimePattern> patterns = new ArrayList<>();
        for (String source : sources) {
            if (declared.isOnNumber
                    && !source.matches("(?:yy|uu|MM|dd|DDD|HH|mm|ss|S)+")
                    && EpochNames.unitOf(source) == null
                    && !isMistaken(source)) {
                throw ValueProblem.PATTERN_NOT_DIGITS.in("pattern", Mistake.show("pattern", source));
            }
            if (!TextTimes.isKeyword(source)) {
                patterns.add(PatternCheck.check(source, declared));
            }
        }
        forbidWhatServesNone(patterns, sources.contains(TextTimes.ISO));
        for (String first : sources.size() > 1 ? sources : Collections.<String>emptyList()) {
            for (String second : sources) {
                requireAgreement(first, second);
            }
        }
    }

    /** A pattern of digits with a wrong letter gets the better message, which has the correction. */
    private static boolean isMistaken(String source) {
        return source.matches("[a-zA-Z]{1,30}")
                && !PatternMistakes.in(source).reasons.isEmpty();
    }

    private void forbidWhatServesNone(List<TimePattern> patterns, boolean readsIso) throws Mistake {
        if (declared.zone != null && !readsIso && patterns.stream().allMatch(PatternListCheck::ignoresZone)) {
            throw noEffect("zone", "the pattern requires an offset in every text; [XXX] would make that optional");
        }
        if (declared.infersYear && patterns.stream().allMatch(PatternCheck::requiresYear)) {
            throw noEffect("inferYear", "the pattern has a year");
        }
        if (declared.writtenLocale != null
                && patterns.stream()
                        .flatMap(pattern -> pattern.tokens().stream())
                        .noneMatch(token -> token.isName() || PatternCheck.numbersWeeks(token))) {
            throw noEffect("locale", "the pattern has no month or day names");
        }
    }

    private static Mistake noEffect(String attribute, String reason) {
        return ValueProblem.NO_EFFECT.in(attribute, attribute, reason);
    }

    /** A closing 'Z' beside the same zone says the same thing twice, which does no harm. */
    private static boolean ignoresZone(TimePattern pattern) {
        return !pattern.quotedOffset().isPresent()
                && pattern.tokens().stream().anyMatch(token -> token.is("XxZOV") && !token.isOptional());
    }

    private void requireAgreement(String first, String second) throws Mistake {
        Samples own = new Samples(first, declared.locale(), declared.zone);
        Samples other = new Samples(second, declared.locale(), declared.zone);
        for (String text : own.easilyMistaken()) {
            OptionalLong meant = own.read(text);
            OptionalLong taken = other.read(text);
            if (meant.isPresent() && taken.isPresent() && !meant.equals(taken)) {
                throw ValueProblem.PATTERNS_DISAGREE.in(
                        "pattern",
                        Printable.quote(text),
                        Instant.ofEpochMilli(meant.getAsLong()),
                        Printable.quote(first),
                        Instant.ofEpochMilli(taken.getAsLong()),
                        Printable.quote(second));
            }
        }
    }
}
