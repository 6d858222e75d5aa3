package dev.tidemark.processor.read;

import dev.tidemark.internal.text.TextFormat;
import dev.tidemark.internal.text.TimePattern;
import dev.tidemark.internal.text.Token;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The net under all other pattern checks: the runtime's own parser must read back what java.time writes. */
final class RoundTrip {
    private final TimePattern pattern;
    private final ZoneId zone;
    private final TextFormat reader;

    RoundTrip(TimePattern pattern, @Nullable ZoneId zone) {
        this.pattern = pattern;
        this.zone = zone == null ? ZoneOffset.UTC : zone;
        this.reader = TextFormat.of(pattern, zone);
    }

    /** Tries the pattern with all its optional sections, and with none. */
    Optional<String> firstTextNotReadBack() {
        List<Token> tokens = Token.split(pattern.source());
        List<Token> required =
                tokens.stream().filter(token -> !token.isOptional()).toList();
        return firstTextNotReadBack(tokens)
                .or(() -> pattern.has("[") ? firstTextNotReadBack(required) : Optional.empty());
    }

    private DateTimeFormatter writerOf(List<Token> tokens) {
        DateTimeFormatterBuilder writer = new DateTimeFormatterBuilder();
        for (Token token : tokens) {
            if (token.isLiteral()) {
                writer.appendLiteral(token.text());
            } else if (!token.is("[]p")) {
                writer.appendPattern(token.letters());
            }
        }
        return writer.toFormatter(pattern.locale());
    }

    private Optional<String> firstTextNotReadBack(List<Token> written) {
        DateTimeFormatter writer = writerOf(written);
        ChronoUnit precision = precisionOf(written);
        for (int month = 1; month <= 12; month++) {
            // Every month, both halves of the day, and numbers of one and of two digits.
            ZonedDateTime sample = ZonedDateTime.of(
                    2024, month, 2 * month + 1, 2 * month - 1, 4 * month, 60 - 5 * month, 123_456_789, zone);
            String text = writer.format(sample);
            try {
                if (!reader.read(text)
                        .local()
                        .truncatedTo(precision)
                        .equals(sample.toLocalDateTime().truncatedTo(precision))) {
                    return Optional.of(text);
                }
            } catch (UnreadableTimeException e) {
                return Optional.of(text);
            }
        }
        return Optional.empty();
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
