package dev.tidemark.internal.check;

import static java.util.Objects.requireNonNull;

import dev.tidemark.internal.text.Printable;

/** What is wrong with one attribute's value, and what to write instead. It is thrown only within this package. */
public final class Mistake extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_VALUE_SHOWN = 200;

    private final String attribute;

    Mistake(String attribute, String message) {
        super(message, null, false, false);
        this.attribute = attribute;
    }

    /** Such as {@code maxLag = "10"}, safe to print. */
    static String show(String attribute, String value) {
        return attribute + " = " + Printable.quote(value, LONGEST_VALUE_SHOWN);
    }

    public String attribute() {
        return attribute;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
