package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.Spelling;
import dev.tidemark.internal.text.UnreadableTimeException;
import org.jspecify.annotations.Nullable;

/** The checks that every text gets before it is parsed. */
final class Texts {
    private static final int MAX_LENGTH = 256;

    private Texts() {}

    /** Returns the text without surrounding white space, unless it is null, blank or too long to be a time. */
    static String trimmed(@Nullable CharSequence value) {
        CharSequence text = Instants.present(value);
        if (text.length() > MAX_LENGTH) {
            throw UnreadableTimeException.ofText(
                    text,
                    "has " + text.length() + " characters, and a time has at most " + MAX_LENGTH
                            + ". Give the time alone.");
        }
        String trimmed = Spelling.trim(text.toString());
        if (trimmed.isEmpty()) {
            throw UnreadableTimeException.ofText(text, "is empty. Give every record a time.");
        }
        return trimmed;
    }
}
