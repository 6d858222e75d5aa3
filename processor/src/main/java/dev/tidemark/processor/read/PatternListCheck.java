package dev.tidemark.processor.read;

import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.TimePattern;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Checks a member's patterns together: that no two disagree, and that each attribute beside them serves some. */
final class PatternListCheck {
    private static final int MAX_PATTERNS = 20;

    private final FormatAttributes attributes;
    private final Locale locale;
    private final @Nullable ZoneId zone;

    PatternListCheck(FormatAttributes attributes, Locale locale, @Nullable ZoneId zone) {
        this.attributes = attributes;
        this.locale = locale;
        this.zone = zone;
    }

    void check(List<String> sources, boolean isDigits) throws Rejection {
        if (sources.size() > MAX_PATTERNS) {
            throw attributes.reject("pattern", Problem.PATTERN_UNREADABLE, "pattern", "it lists over " + MAX_PATTERNS);
        }
        List<TimePattern> patterns = new ArrayList<>();
        for (String source : sources) {
            if (isDigits && !source.matches("(?:yy|uu|MM|dd|DDD|HH|mm|ss|S)+|UNIX|UNIX_MS") && !isMistaken(source)) {
                throw attributes.reject("pattern", Problem.PATTERN_NOT_DIGITS, Attributes.show("pattern", source));
            }
            if (!TextTimes.isKeyword(source)) {
                patterns.add(PatternCheck.check(source, locale, zone, attributes));
            }
        }
        forbidWhatServesNone(patterns, sources.contains(TextTimes.ISO));
        for (String first : sources.size() > 1 ? sources : List.<String>of()) {
            for (String second : sources) {
                requireAgreement(first, second);
            }
        }
    }

    /** A pattern of digits with a wrong letter gets the better message, which has the correction. */
    private static boolean isMistaken(String source) {
        return source.matches("[a-zA-Z]{1,30}")
                && !PatternMistakes.in(source).reasons().isEmpty();
    }

    private void forbidWhatServesNone(List<TimePattern> patterns, boolean readsIso) throws Rejection {
        if (!readsIso && patterns.stream().allMatch(PatternListCheck::ignoresZone)) {
            attributes.forbid("the pattern requires an offset in every text; [XXX] would make that optional", "zone");
        }
        if (attributes.flag("inferYear") && patterns.stream().allMatch(PatternCheck::requiresYear)) {
            attributes.forbid("the pattern has a year", "inferYear");
        }
        if (patterns.stream()
                .flatMap(pattern -> pattern.tokens().stream())
                .noneMatch(token -> token.isName() || PatternCheck.numbersWeeks(token))) {
            attributes.forbid("the pattern has no month or day names", "locale");
        }
    }

    /** A closing 'Z' beside the same zone says the same thing twice, which does no harm. */
    private static boolean ignoresZone(TimePattern pattern) {
        return pattern.quotedOffset().isEmpty()
                && pattern.tokens().stream().anyMatch(token -> token.is("XxZOV") && !token.isOptional());
    }

    private void requireAgreement(String first, String second) throws Rejection {
        Samples own = new Samples(first, locale, zone);
        Samples other = new Samples(second, locale, zone);
        for (String text : own.easilyMistaken()) {
            OptionalLong meant = own.read(text);
            OptionalLong taken = other.read(text);
            if (meant.isPresent() && taken.isPresent() && !meant.equals(taken)) {
                throw attributes.reject(
                        "pattern",
                        Problem.PATTERNS_DISAGREE,
                        Printable.quote(text),
                        Instant.ofEpochMilli(meant.getAsLong()),
                        Printable.quote(first),
                        Instant.ofEpochMilli(taken.getAsLong()),
                        Printable.quote(second));
            }
        }
    }
}
