package dev.tidemark.cli.input;

/** Ends the command with one line, which says why and what to do. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    private Refusal(String message, int status) {
        super(message, null, false, false);
        this.status = status;
    }

    /** The input cannot be read, or the output written. */
    public static Refusal failure(String message) {
        return new Refusal(message, 1);
    }

    /** An option is needed, or is wrong. */
    public static Refusal question(String message) {
        return new Refusal(message, 2);
    }

    public int status() {
        return status;
    }
}
