package dev.tidemark.internal.text;

import org.jspecify.annotations.Nullable;

/** A pattern breaks the syntax of {@code java.time}. The message says how. */
public final class InvalidPatternException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InvalidPatternException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
