package dev.tidemark.internal.text;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern as Tidemark understands it, which is {@link DateTimeFormatter}'s meaning with three changes to its tokens.
 *
 * <ul>
 *   <li>A fraction owns the separator before it, since the two may be absent together.
 *   <li>Seconds that no fraction follows get one, of no letters.
 *   <li>A closing literal such as {@code 'Z'} is an offset.
 * </ul>
 */
public final class TimePattern {
    private static final Pattern CLOSING_OFFSET =
            Pattern.compile("(?<![A-Za-z])(?:(?:UTC|GMT)?([+-](?:0\\d|1[0-4]):?[0-5]\\d)|Z|UTC|GMT)$");

    private final String source;
    private final Locale locale;
    private final List<Token> tokens = new ArrayList<>();
    private final @Nullable ZoneOffset quotedOffset;

    /** @throws InvalidPatternException if a quote or a bracket has no partner */
    public TimePattern(String source, Locale locale) {
        this.source = source;
        this.locale = locale;
        Token.split(Spelling.trim(source)).forEach(this::add);
        allowFractionAfterSeconds();
        this.quotedOffset = convertClosingOffset();
    }

    private void add(Token token) {
        if (!token.is("S") && !(token.is("n") && token.count() == 9)) {
            tokens.add(token);
            return;
        }
        int last = tokens.size() - 1;
        boolean separated = last >= 0
                && tokens.get(last).isLiteral()
                && tokens.get(last).text().matches("[.,:]");
        String separator = separated ? tokens.remove(last).text() : "";
        tokens.add(new Token('S', token.count(), separator, token.start(), token.isOptional()));
    }

    private void allowFractionAfterSeconds() {
        for (int i = 0; i < tokens.size() && !has("Sn"); i++) {
            if (tokens.get(i).is("s") && !couldBeTakenForFraction(i + 1)) {
                tokens.add(i + 1, new Token('S', 0, ".", tokens.get(i).start(), true));
            }
        }
    }

    private boolean couldBeTakenForFraction(int index) {
        return index + 1 < tokens.size()
                && tokens.get(index).text().matches("[.,]")
                && tokens.get(index + 1).isNumber();
    }

    private @Nullable ZoneOffset convertClosingOffset() {
        int index = tokens.size() - 1;
        while (index >= 0 && tokens.get(index).is("]")) {
            index--;
        }
        if (index < 0 || !tokens.get(index).isLiteral() || hasOffset() || has("V")) {
            return null;
        }
        Token literal = tokens.get(index);
        Matcher offset = CLOSING_OFFSET.matcher(literal.text());
        if (!offset.find()) {
            return null;
        }
        tokens.set(index, new Token('X', 3, "", literal.start(), literal.isOptional()));
        if (offset.start() > 0) {
            tokens.add(index, literal.withText(literal.text().substring(0, offset.start())));
        }
        return offset.group(1) == null ? ZoneOffset.UTC : ZoneOffset.of(offset.group(1));
    }

    /** The pattern as the user wrote it. */
    public String source() {
        return source;
    }

    public Locale locale() {
        return locale;
    }

    public List<Token> tokens() {
        return Collections.unmodifiableList(tokens);
    }

    /** Whether any of these letters stands in the pattern. */
    public boolean has(String letters) {
        return tokens.stream().anyMatch(token -> token.is(letters));
    }

    public boolean hasOffset() {
        return tokens.stream().anyMatch(Token::isOffset);
    }

    /** Whether every text must give its own offset or zone. */
    public boolean requiresZoneInText() {
        return tokens.stream().anyMatch(token -> (token.isOffset() || token.is("V")) && !token.isOptional());
    }

    /** The offset that a closing literal spells, if there is one. */
    public Optional<ZoneOffset> quotedOffset() {
        return Optional.ofNullable(quotedOffset);
    }

    /**
     * Whether the fraction at this index counts milliseconds, padded or not. After any separator but a decimal mark,
     * that is what logs mean by S and by SSS.
     */
    boolean isWholeMillis(int index) {
        Token fraction = tokens.get(index);
        boolean isSeparated = fraction.text().equals(":")
                || (fraction.text().isEmpty()
                        && index > 0
                        && tokens.get(index - 1).isLiteral()
                        && !tokens.get(index - 1).text().matches(".*[.,]"));
        return isSeparated && (fraction.count() == 1 || fraction.count() == 3);
    }
}
