package dev.tidemark.cli.input;

/** A line is not in the dump's format. There may be millions, so it has no stack trace. */
public final class BadLine extends Exception {
    private static final long serialVersionUID = 1L;

    BadLine(String message) {
        super(message, null, false, false);
    }
}
