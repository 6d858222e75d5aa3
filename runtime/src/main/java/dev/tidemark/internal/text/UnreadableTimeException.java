package dev.tidemark.internal.text;

/**
 * A value is not a time. The message lacks the member's name, which the caller adds.
 *
 * <p>It has no stack trace: it is always caught, and a stream may hold millions of bad values.
 */
public final class UnreadableTimeException extends RuntimeException {
    public static final String SET_ZONE = "Set zone to where such times are written.";

    private static final long serialVersionUID = 1L;

    public UnreadableTimeException(String message) {
        super(message, null, false, false);
    }

    /** Whether the text would be a time if its zone were declared. */
    public boolean lacksOnlyAZone() {
        return String.valueOf(getMessage()).endsWith(SET_ZONE);
    }

    /** Starts the message with the text, quoted and made safe to log. */
    public static UnreadableTimeException ofText(CharSequence text, String problem) {
        return new UnreadableTimeException(Printable.quote(text) + " " + problem);
    }
}
