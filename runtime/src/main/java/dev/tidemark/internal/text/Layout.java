package dev.tidemark.internal.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where each part of a time stands in a text whose numbers are padded. It ends before a closing fraction or offset,
 * whose length may vary.
 */
final class Layout {
    static final int ABSENT = -1;

    /** Stands in the template for each character of a field. It is a noncharacter, so no literal has it. */
    static final char FIELD = 0xFFFF;

    private final Map<Character, Integer> positions = new HashMap<>();
    private final Map<Character, NameTable> names = new HashMap<>();
    private final StringBuilder template = new StringBuilder();
    private int fractionDigits;
    private boolean endsInFraction;
    private boolean endsInOffset;
    private boolean requiresOffset;

    private Layout() {}

    /** Null if the pattern has no such layout. */
    static @Nullable Layout of(TimePattern pattern) {
        Layout layout = new Layout();
        List<Token> tokens = new ArrayList<>(pattern.tokens());
        layout.requiresOffset = pattern.requiresZoneInText();
        layout.endsInOffset = removeClosing(tokens, Token::isOffset);
        layout.endsInFraction =
                removeClosing(tokens, token -> token.is("S") && token.text().matches("[.,]"));
        for (Token token : tokens) {
            if (!layout.add(token, pattern) || (token.is("S") && token.count() == 1)) {
                return null;
            }
        }
        return layout.isWhole() ? layout : null;
    }

    /** Removes the last token if it matches, with the space before an offset, and brackets that hold nothing else. */
    private static boolean removeClosing(List<Token> tokens, Predicate<Token> matches) {
        boolean bracketed = !tokens.isEmpty() && tokens.get(tokens.size() - 1).is("]");
        int from = tokens.size() - (bracketed ? 2 : 1);
        // A date and its separators stand before anything that closes a layout.
        if (from < 2 || !matches.test(tokens.get(from))) {
            return false;
        }
        if (tokens.get(from).isOffset() && tokens.get(from - 1).text().equals(" ")) {
            from--;
        }
        if (bracketed && !tokens.get(--from).is("[")) {
            return false;
        }
        tokens.subList(from, tokens.size()).clear();
        return true;
    }

    private boolean add(Token token, TimePattern pattern) {
        if (token.is("S") && token.count() == 0) {
            return true;
        }
        if (token.isOptional()) {
            return false;
        }
        template.append(token.text());
        switch (token.letter()) {
            case Token.LITERAL:
                return true;
            case 'y':
            case 'u':
                return token.count() != 2 && addField('y', 4);
            case 'M':
            case 'L':
                return token.isName() ? addNames('M', new Words(token, pattern.locale()).usual) : addField('M', 2);
            case 'E':
                return addNames('E', new Words(token, pattern.locale()).usual);
            case 'a':
                return addNames('a', new Words(token, pattern.locale()).usual);
            case 'S':
                fractionDigits = token.count();
                return addField('S', fractionDigits);
            default:
                return token.is("dHhms") && addField(token.letter(), 2);
        }
    }

    private boolean addNames(char letter, Map<Long, String> byValue) {
        NameTable table = NameTable.of(byValue);
        if (table == null) {
            return false;
        }
        names.put(letter, table);
        return addField(letter, table.width());
    }

    private boolean addField(char letter, int width) {
        boolean isFirst = positions.putIfAbsent(letter, template.length()) == null;
        template.append(Token.repeat(FIELD, width));
        return isFirst;
    }

    private boolean isWhole() {
        boolean hasHour = has('H') || has('h');
        return has('y')
                && has('M')
                && has('d')
                && has('a') == has('h')
                && !(has('H') && has('h'))
                && (hasHour || !has('m'))
                && (has('m') || !has('s'))
                && (has('s') || !(has('S') || endsInFraction));
    }

    private boolean has(char letter) {
        return positions.containsKey(letter);
    }

    int positionOf(char letter) {
        return positions.getOrDefault(letter, ABSENT);
    }

    @Nullable
    NameTable namesOf(char letter) {
        return names.get(letter);
    }

    /** The literals in their places, between runs of {@link #FIELD}. */
    String template() {
        return template.toString();
    }

    int fractionDigits() {
        return fractionDigits;
    }

    boolean endsInFraction() {
        return endsInFraction;
    }

    boolean requiresOffset() {
        return requiresOffset;
    }

    boolean endsInOffset() {
        return endsInOffset;
    }
}
