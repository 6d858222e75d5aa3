package dev.tidemark.cli.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks a few fields out of JSON records, without spelling out any path. */
final class JsonPicker implements Format.Picker {
    private static final int LONGEST_COPY = 1 << 19;

    private final String[] wanted;

    JsonPicker(List<String> names) {
        this.wanted = names.toArray(String[]::new);
    }

    @Override
    public @Nullable Object[] pick(Line line, Lines more) throws BadLine {
        @Nullable Object[] values = new Object[wanted.length];
        JsonFormat.parse(line, parser -> pickFromObject(parser, 0, -1, values));
        return values;
    }

    /** Opening a parser costs as much as reading a short line, so one serves for as long as each line is one object. */
    @Override
    public Format.Picker forBatch(List<Line> batch) {
        int length = batch.stream().mapToInt(line -> line.text().length() + 1).sum();
        if (length > LONGEST_COPY) {
            return this;
        }
        CharBuffer text = CharBuffer.allocate(length);
        batch.forEach(line -> text.put(JsonFormat.message(line)).put('\n'));
        return new Batch(text.array());
    }

    /**
     * A dot may be part of a name too, as in {@code "event.created"}.
     *
     * @param from how much of the wanted paths has led here
     * @param slots a bit for each wanted field that can be in this object
     */
    private void pickFromObject(JsonParser parser, int from, int slots, @Nullable Object[] values) throws IOException {
        for (String name; (name = parser.nextFieldName()) != null; parser.skipChildren()) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            int end = from + name.length();
            int within = 0;
            for (int slot = 0; slot < wanted.length; slot++) {
                if ((slots >> slot & 1) != 0 && wanted[slot].startsWith(name, from)) {
                    values[slot] = end == wanted[slot].length() ? JsonFormat.valueOf(parser) : values[slot];
                    within |= isObject && wanted[slot].startsWith(".", end) ? 1 << slot : 0;
                }
            }
            if (within != 0) {
                pickFromObject(parser, end + 1, within, values);
            }
        }
    }

    private final class Batch implements Format.Picker {
        private final char[] text;
        private @Nullable JsonParser parser;
        private boolean isInStep = true;
        private long nextLineAt;

        Batch(char[] text) {
            this.text = text;
        }

        @Override
        public @Nullable Object[] pick(Line line, Lines more) throws BadLine {
            @Nullable Object[] values = new Object[wanted.length];
            nextLineAt += JsonFormat.message(line).length() + 1;
            isInStep = isInStep && picksWholeLine(values);
            return isInStep ? values : JsonPicker.this.pick(line, more);
        }

        private boolean picksWholeLine(@Nullable Object[] values) {
            try {
                parser = parser == null ? JsonFormat.JSON.createParser(text) : parser;
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    return false;
                }
                pickFromObject(parser, 0, -1, values);
                return parser.currentLocation().getCharOffset() == nextLineAt - 1;
            } catch (IOException reportedWhenReadAlone) {
                return false;
            }
        }
    }
}
