package dev.tidemark.internal.text;

import java.util.Locale;

/** Makes users' text safe for a one-line message: short, and with nothing in it that a terminal would obey. */
public final class Printable {
    private static final int MAX_LENGTH = 64;

    private Printable() {}

    /** The text in double quotes, escaped as in Java source and cut short if it is long. */
    public static String quote(CharSequence text) {
        return quote(text, MAX_LENGTH);
    }

    /** As {@link #quote(CharSequence)}, but cut only after {@code maxLength} characters. */
    public static String quote(CharSequence text, int maxLength) {
        StringBuilder quoted = new StringBuilder("\"");
        text.subSequence(0, Math.min(text.length(), maxLength)).codePoints().forEach(c -> append(quoted, c));
        return quoted.append(text.length() > maxLength ? "\"..." : "\"").toString();
    }

    private static void append(StringBuilder out, int codePoint) {
        int named = "\"\\\n\r\t".indexOf(codePoint);
        if (named >= 0) {
            out.append('\\').append("\"\\nrt".charAt(named));
        } else if (isVisible(codePoint)) {
            out.appendCodePoint(codePoint);
        } else {
            for (char unit : Character.toChars(codePoint)) {
                out.append(String.format(Locale.ROOT, "\\u%04x", (int) unit));
            }
        }
    }

    private static boolean isVisible(int codePoint) {
        switch (Character.getType(codePoint)) {
            case Character.CONTROL:
            case Character.FORMAT:
            case Character.SURROGATE:
            case Character.LINE_SEPARATOR:
            case Character.PARAGRAPH_SEPARATOR:
                return false;
            default:
                return true;
        }
    }
}
