package dev.tidemark.internal.check;

import dev.tidemark.internal.convert.EpochNames;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.text.TimePattern;
import dev.tidemark.internal.text.Token;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The net under all other pattern checks: java.time writes texts in a pattern, and the runtime's own parser reads them. */
final class Samples {
    /** The parts of these are small enough to pass for each other, in any order and with or without a century. */
    private static final List<LocalDateTime> MISTAKABLE = Arrays.asList(
            LocalDateTime.of(2012, 11, 10, 9, 8, 7, 6_000_000),
            LocalDateTime.of(2001, 2, 3, 4, 5, 6, 107_000_000),
            LocalDateTime.of(2024, 3, 5, 10, 11, 12, 120_000_000),
            LocalDateTime.of(2010, 12, 11, 1, 2, 3, 456_000_000));

    /** A source's timestamp in the samples' year, for patterns that have none. */
    private static final ReadContext MID_2024 = new ReadContext() {
        @Override
        public long recordTimestamp() {
            return Instant.parse("2024-07-01T00:00:00Z").toEpochMilli();
        }
    };

    private final String source;
    private final Locale locale;
    private final ZoneId zone;
    private final TextTimes reader;

    Samples(String source, Locale locale, @Nullable ZoneId declared) {
        ZoneId fallback = declared == null ? ZoneOffset.UTC : declared;
        this.source = source;
        this.locale = locale;
        this.zone = new TimePattern(source, locale)
                .quotedOffset()
                .map(ZoneId.class::cast)
                .orElse(fallback);
        this.reader = TextTimes.of(fallback.getId(), locale.toLanguageTag(), source);
    }

    OptionalLong read(String text) {
        try {
            return OptionalLong.of(reader.toMillis(text, MID_2024));
        } catch (UnreadableTimeException e) {
            return OptionalLong.empty();
        }
    }

    Optional<String> firstTextNotReadBack() {
        for (List<Token> written : variants(source)) {
            DateTimeFormatter writer = writerOf(written);
            ChronoUnit precision = precisionOf(written);
            for (int month = 1; month <= 12; month++) {
                // Every month, both halves of the day, and numbers of one and of two digits.
                ZonedDateTime sample = ZonedDateTime.of(
                        2024, month, 2 * month + 1, 2 * month - 1, 4 * month, 60 - 5 * month, 123_456_789, zone);
                String text = writer.format(sample);
                OptionalLong read = read(text);
                if (!read.isPresent()
                        || !hasFraction(read.getAsLong(), written)
                        || !Instant.ofEpochMilli(read.getAsLong())
                                .atZone(zone)
                                .truncatedTo(precision)
                                .equals(sample.truncatedTo(precision))) {
                    return Optional.of(text);
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a time has as much of the samples' 123 ms as was written. A lone S may count whole milliseconds. */
    private static boolean hasFraction(long read, List<Token> written) {
        int digits = written.stream()
                .mapToInt(token -> token.is("S") ? token.count() : token.is("nNA") ? 3 : 0)
                .max()
                .orElse(0);
        long millis = read % 1000;
        return millis == (digits > 2 ? 123 : digits == 2 ? 120 : 100 * digits) || (digits == 1 && millis == 1);
    }

    /** Texts in this pattern that another would most likely read too. */
    List<String> easilyMistaken() {
        List<String> texts = new ArrayList<>();
        if (EpochNames.unitOf(source) != null) {
            // The other pattern's own samples show whether its digits can pass for an epoch number.
            return texts;
        }
        for (String pattern : source.equals(TextTimes.ISO)
                ? Arrays.asList("yyyy-MM-dd['T'HH:mm:ss[XXX]]", "yyyy-MM-dd HH:mm[:ss]", "yyyyMMdd['T'HHmmss]")
                : Collections.singletonList(source)) {
            variants(pattern).stream()
                    .map(this::writerOf)
                    .forEach(writer -> MISTAKABLE.forEach(time -> texts.add(writer.format(time.atZone(zone)))));
        }
        return texts;
    }

    /** The pattern with all its optional sections, and with none. */
    private static List<List<Token>> variants(String pattern) {
        List<Token> all = Token.split(pattern);
        return Stream.of(all, all.stream().filter(token -> !token.isOptional()).collect(Collectors.toList()))
                .distinct()
                .collect(Collectors.toList());
    }

    private DateTimeFormatter writerOf(List<Token> tokens) {
        DateTimeFormatterBuilder writer = new DateTimeFormatterBuilder();
        for (Token token : tokens) {
            if (token.isLiteral()) {
                writer.appendLiteral(token.text());
            } else if (!token.is("[]p")) {
                token.appendTo(writer);
            }
        }
        return writer.toFormatter(locale);
    }

    private static ChronoUnit precisionOf(List<Token> tokens) {
        if (tokens.stream().anyMatch(token -> token.is("sAN"))) {
            return ChronoUnit.SECONDS;
        }
        if (tokens.stream().anyMatch(token -> token.is("m"))) {
            return ChronoUnit.MINUTES;
        }
        return tokens.stream().anyMatch(token -> token.is("HhKk")) ? ChronoUnit.HOURS : ChronoUnit.DAYS;
    }
}
