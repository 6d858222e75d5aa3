package dev.tidemark;

import org.jspecify.annotations.Nullable;

/** A record's time cannot be read. The message names the member, the value, the cause and the fix. */
public final class InvalidEventTimeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The cause, if any, is what the user's own accessor threw. */
    public InvalidEventTimeException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
