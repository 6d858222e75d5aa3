package dev.tidemark.internal.text;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One piece of a pattern: a run of one letter, literal text, or a bracket of an optional section. */
public final class Token {
    /** The {@link #letter} of literal text. */
    public static final char LITERAL = '\'';

    private final char letter;
    private final int count;
    private final String text;
    private final int start;
    private final boolean optional;

    Token(char letter, int count, String text, int start, boolean optional) {
        this.letter = letter;
        this.count = count;
        this.text = text;
        this.start = start;
        this.optional = optional;
    }

    /**
     * Splits a pattern as {@link DateTimeFormatter} does, without judging its letters.
     *
     * @throws InvalidPatternException if a quote or a bracket has no partner
     */
    public static List<Token> split(String pattern) {
        List<Token> tokens = new ArrayList<>();
        int depth = 0;
        int at = 0;
        while (at < pattern.length()) {
            int start = at;
            char c = pattern.charAt(at);
            if (c == '[' || c == ']') {
                depth += c == '[' ? 1 : -1;
                if (depth < 0) {
                    throw new InvalidPatternException("a ] closes no [", null);
                }
                tokens.add(new Token(c, 1, "", at++, true));
            } else if (isLetter(c)) {
                while (at < pattern.length() && pattern.charAt(at) == c) {
                    at++;
                }
                tokens.add(new Token(c, at - start, "", start, depth > 0));
            } else {
                StringBuilder text = new StringBuilder();
                at = readLiteral(pattern, at, text);
                tokens.add(new Token(LITERAL, at - start, text.toString(), start, depth > 0));
            }
        }
        return tokens;
    }

    private static int readLiteral(String pattern, int from, StringBuilder text) {
        boolean quoted = false;
        int at = from;
        for (; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append('\'');
                at++;
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (quoted || !(isLetter(c) || c == '[' || c == ']')) {
                text.append(c);
            } else {
                break;
            }
        }
        if (quoted) {
            throw new InvalidPatternException("a quote is never closed", null);
        }
        return at;
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    /** The pattern letter, a bracket, or {@link #LITERAL}. */
    public char letter() {
        return letter;
    }

    /** How many characters of the pattern it takes up. */
    public int count() {
        return count;
    }

    /** A literal's text, or the separator before a fraction. */
    public String text() {
        return text;
    }

    /** Where it starts in the pattern. */
    public int start() {
        return start;
    }

    /** Whether it stands in an optional section. */
    public boolean isOptional() {
        return optional;
    }

    /** Whether its letter is one of these. */
    public boolean is(String letters) {
        return letters.indexOf(letter) >= 0;
    }

    public boolean isLiteral() {
        return letter == LITERAL;
    }

    public boolean isField() {
        return isLetter(letter);
    }

    /** Whether it stands for words in some language. */
    public boolean isName() {
        return is("EaBGzv") || (is("MLQqec") && count >= 3);
    }

    /** Whether it stands for digits, with no separator of its own before them. */
    public boolean isNumber() {
        return isField() && !isName() && !isOffset() && !is("Vp") && text.isEmpty();
    }

    /** Whether an offset from UTC may be written here. */
    public boolean isOffset() {
        return is("XxZOzv");
    }

    /** The letters as a pattern of their own. */
    public String letters() {
        return repeat(letter, count);
    }

    /** Has {@code java.time} read or write this field. */
    public DateTimeFormatterBuilder appendTo(DateTimeFormatterBuilder builder) {
        try {
            return builder.appendPattern(letters());
        } catch (IllegalArgumentException e) {
            throw new InvalidPatternException(String.valueOf(e.getMessage()), e);
        }
    }

    public static String repeat(char c, int times) {
        return String.join("", Collections.nCopies(times, String.valueOf(c)));
    }

    Token withText(String newText) {
        return new Token(letter, count, newText, start, optional);
    }
}
