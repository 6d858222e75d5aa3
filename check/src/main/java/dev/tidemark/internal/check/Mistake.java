package dev.tidemark.internal.check;

import static java.util.Objects.requireNonNull;

import dev.tidemark.internal.text.Printable;

/** What is wrong with one attribute's value, and what to write instead. It is thrown only within this package. */
public final class Mistake extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_VALUE_SHOWN = 200;

    private final String attribute;
    private final String inSql;

    Mistake(String attribute, String message, String inSql) {
        super(message, null, false, false);
        this.attribute = attribute;
        this.inSql = inSql;
    }

    static Shown show(String attribute, String value) {
        return new Shown(attribute, value);
    }

    /** The message for whoever wrote the value in SQL. */
    public String inSql() {
        return inSql;
    }

    public String attribute() {
        return attribute;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    /** An attribute's value in a message, safe to print. */
    static final class Shown {
        private final String attribute;
        private final String quoted;

        private Shown(String attribute, String value) {
            this.attribute = attribute;
            this.quoted = Printable.quote(value, LONGEST_VALUE_SHOWN);
        }

        /** Such as {@code 'yyyy-MM-dd''T''HH'}. */
        String asSqlLiteral() {
            return quoted.replace("'", "''").replaceAll("^\"|\"(?=(\\.\\.\\.)?$)", "'");
        }

        /** Such as {@code maxLag = "10"}. */
        @Override
        public String toString() {
            return attribute + " = " + quoted;
        }
    }
}
