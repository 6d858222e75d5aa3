package dev.tidemark.cli;

import dev.tidemark.internal.text.UnreadableTimeException;
import org.jspecify.annotations.Nullable;

/** What the report needs of one record. A line that could not be read has a {@code fault} in place of a time. */
record Row(
        long line,
        long timestamp,
        @Nullable Object time,
        @Nullable Object partition,
        @Nullable Object origin,
        @Nullable String fault) {

    /** The value of the time's field. It throws the reason if there is none. */
    Object requireTime() {
        if (fault != null) {
            throw new UnreadableTimeException(fault);
        }
        if (time == null) {
            throw new UnreadableTimeException("the record has no value for it.");
        }
        return time;
    }
}
