package dev.tidemark.cli.input;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a record apart. A value is a {@code String}, a {@code Number}, a {@link Value} or null. */
public interface Format {
    enum Value {
        ARRAY,
        /** It stands for fields that are not looked at. */
        PATH_TOO_LONG
    }

    /** Whether the line holds no record, as a title or a header does not. */
    default boolean skips(Line line) {
        return false;
    }

    /** All fields, by name. A record that runs over several lines takes the others from {@code more}. */
    Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine;

    /** For a field that {@link #fields} has given. */
    Place placeOf(String field);

    /** Whether no record takes more lines than its own, so that any thread can take it apart. */
    default boolean hasOneLineEach() {
        return false;
    }

    /** Whether a line without a time belongs to the record before it, as those of a stack trace do. */
    default boolean hasContinuations() {
        return false;
    }

    default Picker picker(List<String> names) {
        return (line, more) -> names.stream().map(fields(line, more)::get).toArray();
    }

    /** Gives the values of some fields, in the order of their names. */
    @FunctionalInterface
    interface Picker {
        @Nullable
        Object[] pick(Line line, Lines more) throws BadLine;

        /** One that may be faster, and must be given just these lines, in their order. */
        default Picker forBatch(List<Line> batch) {
            return this;
        }
    }
}
