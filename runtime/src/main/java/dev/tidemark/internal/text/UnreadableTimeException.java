package dev.tidemark.internal.text;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A value is not a time. The message lacks the member's name, which the caller adds.
 *
 * <p>It has no stack trace: it is always caught, and a stream may hold millions of bad values.
 */
public final class UnreadableTimeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String finding;
    private final @Nullable TimeUnit likelyUnit;
    private final boolean lacksOnlyAZone;

    public UnreadableTimeException(String message) {
        this(message, null, null, false);
    }

    private UnreadableTimeException(
            String message, @Nullable String finding, @Nullable TimeUnit likelyUnit, boolean lacksOnlyAZone) {
        super(message, null, false, false);
        this.finding = finding;
        this.likelyUnit = likelyUnit;
        this.lacksOnlyAZone = lacksOnlyAZone;
    }

    /** For a value that another declaration would read. The advice is in the annotation's words. */
    public static UnreadableTimeException ofDeclaration(String finding, String advice, @Nullable TimeUnit likelyUnit) {
        return new UnreadableTimeException(finding + " " + advice, finding, likelyUnit, false);
    }

    /** As {@link #ofText}, for a text that needs {@code zone}. It adds that advice. */
    public static UnreadableTimeException ofTextWithoutZone(CharSequence text, String problem) {
        String finding = Printable.quote(text) + " " + problem;
        return new UnreadableTimeException(finding + " Set zone to where such times are written.", finding, null, true);
    }

    /** The message without its advice, if that is in the annotation's words. */
    public @Nullable String finding() {
        return finding;
    }

    /** The unit in which the value would be a time. */
    public @Nullable TimeUnit likelyUnit() {
        return likelyUnit;
    }

    /** Whether the text would be a time if its zone were declared. */
    public boolean lacksOnlyAZone() {
        return lacksOnlyAZone;
    }

    /** Starts the message with the text, quoted and made safe to log. */
    public static UnreadableTimeException ofText(CharSequence text, String problem) {
        return new UnreadableTimeException(Printable.quote(text) + " " + problem);
    }
}
