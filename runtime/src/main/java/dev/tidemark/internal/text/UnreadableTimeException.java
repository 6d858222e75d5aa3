package dev.tidemark.internal.text;

/**
 * A value is not a time. The message lacks the member's name, which the caller adds.
 *
 * <p>It has no stack trace: it is always caught, and a stream may hold millions of bad values.
 */
public final class UnreadableTimeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean lacksOnlyAZone;

    public UnreadableTimeException(String message) {
        this(message, false);
    }

    private UnreadableTimeException(String message, boolean lacksOnlyAZone) {
        super(message, null, false, false);
        this.lacksOnlyAZone = lacksOnlyAZone;
    }

    /** Whether the text would be a time if its zone were declared. */
    public boolean lacksOnlyAZone() {
        return lacksOnlyAZone;
    }

    /** As {@link #ofText}, for a text that needs {@code zone}. It adds that advice. */
    public static UnreadableTimeException ofTextWithoutZone(CharSequence text, String problem) {
        return new UnreadableTimeException(
                Printable.quote(text) + " " + problem + " Set zone to where such times are written.", true);
    }

    /** Starts the message with the text, quoted and made safe to log. */
    public static UnreadableTimeException ofText(CharSequence text, String problem) {
        return new UnreadableTimeException(Printable.quote(text) + " " + problem);
    }
}
