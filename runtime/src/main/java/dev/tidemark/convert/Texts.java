package dev.tidemark.convert;

import dev.tidemark.rules.Spelling;
import dev.tidemark.rules.UnreadableTimeException;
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
        int start = 0;
        int end = text.length();
        while (start < end && Spelling.isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && Spelling.isSpace(text.charAt(end - 1))) {
            end--;
        }
        if (start == end) {
            throw UnreadableTimeException.ofText(text, "is empty. Give every record a time.");
        }
        return text.toString().substring(start, end);
    }
}
