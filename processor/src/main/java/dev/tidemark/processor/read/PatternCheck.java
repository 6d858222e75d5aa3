package dev.tidemark.processor.read;

import dev.tidemark.rules.Printable;
import dev.tidemark.rules.TextFormat;
import dev.tidemark.rules.TimePattern;
import dev.tidemark.rules.UnreadableTimeException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes sure that a pattern, with its zone and locale, can always yield an instant. */
final class PatternCheck {
    private final TimePattern pattern;
    private final @Nullable ZoneId zone;
    private final Attributes attributes;
    private final String shown;

    private PatternCheck(TimePattern pattern, @Nullable ZoneId zone, Attributes attributes) {
        this.pattern = pattern;
        this.zone = zone;
        this.attributes = attributes;
        this.shown = Attributes.show("pattern", pattern.source());
    }

    static void check(String source, Locale locale, @Nullable ZoneId zone, Attributes attributes) throws Rejection {
        try {
            PatternCheck check = new PatternCheck(new TimePattern(source, locale), zone, attributes);
            check.requireWholeDate();
            check.requireOneZone();
            check.requireUseForLocale();
            check.requireReadsWhatItWrites();
        } catch (IllegalArgumentException | DateTimeException e) {
            String reason = Printable.quote(String.valueOf(e.getMessage()));
            throw attributes.reject("pattern", Problem.PATTERN_UNREADABLE, Attributes.show("pattern", source), reason);
        }
    }

    private void requireWholeDate() throws Rejection {
        if (pattern.has("Yw")) {
            require("Y", "week-based year");
            require("w", "week");
            require("Eec", "day of the week");
            return;
        }
        require("yu", "year");
        require("MLD", "month");
        require("dD", "day");
    }

    private void require(String letters, String part) throws Rejection {
        if (pattern.tokens().stream().noneMatch(token -> token.is(letters) && !token.isOptional())) {
            String reason = pattern.has(letters) ? "the " + part + " is optional" : "there is no " + part;
            throw attributes.reject("pattern", Problem.PATTERN_INCOMPLETE, shown, reason);
        }
    }

    private void requireOneZone() throws Rejection {
        if (zone == null) {
            if (!pattern.requiresZoneInText()) {
                throw attributes.reject("pattern", Problem.ZONE_NEEDED, shown);
            }
            return;
        }
        if (!pattern.requiresZoneInText() || pattern.has("zv")) {
            return;
        }
        Optional<ZoneOffset> quoted = pattern.quotedOffset();
        if (quoted.isEmpty()) {
            attributes.forbid("the pattern requires an offset in every text; [XXX] would make that optional", "zone");
        } else if (!quoted.get().equals(zone.normalized())) {
            String said =
                    quoted.get().equals(ZoneOffset.UTC) ? "UTC" : quoted.get().getId();
            throw attributes.reject("zone", Problem.ZONE_CONFLICT, said, zone);
        }
    }

    private void requireUseForLocale() throws Rejection {
        if (pattern.tokens().stream().noneMatch(token -> token.isName() || token.is("YwWec"))) {
            attributes.forbid("the pattern has no month or day names", "locale");
        }
    }

    /** The net under all other checks: the runtime's own parser must read back what java.time writes. */
    private void requireReadsWhatItWrites() throws Rejection {
        DateTimeFormatter writer = DateTimeFormatter.ofPattern(pattern.source(), pattern.locale());
        TextFormat reader = TextFormat.of(pattern, zone);
        for (int month = 1; month <= 12; month++) {
            // Every month and weekday, both halves of the day, and numbers of one and of two digits.
            LocalDateTime sample =
                    LocalDateTime.of(2024, month, 2 * month + 1, 2 * month - 1, 4 * month, 60 - 5 * month, 123_456_789);
            ZonedDateTime written = sample.atZone(zone == null ? ZoneOffset.UTC : zone);
            String text = writer.format(written);
            if (!readsBack(reader, text, written.toLocalDateTime())) {
                throw attributes.reject(
                        "pattern",
                        Problem.PATTERN_UNREADABLE,
                        shown,
                        "it writes " + Printable.quote(text) + ", which does not give that time back");
            }
        }
    }

    private boolean readsBack(TextFormat reader, String text, LocalDateTime written) {
        ChronoUnit precision = pattern.has("sAN")
                ? ChronoUnit.SECONDS
                : pattern.has("m") ? ChronoUnit.MINUTES : pattern.has("HhKk") ? ChronoUnit.HOURS : ChronoUnit.DAYS;
        try {
            return reader.read(text).local().truncatedTo(precision).equals(written.truncatedTo(precision));
        } catch (UnreadableTimeException e) {
            return false;
        }
    }
}
