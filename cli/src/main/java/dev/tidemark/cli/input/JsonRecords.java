package dev.tidemark.cli.input;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Cuts the records out of JSON that does not have one on each line. It holds no more than one of them at a time. */
final class JsonRecords implements Supplier<@Nullable Line> {
    private final KeptText text;
    private final JsonParser parser;
    private final String array;

    private boolean isInArray;
    private boolean hasEnded;

    /** {@code array} is the JSON pointer of the array of records. If it is empty, each top-level object is one too. */
    JsonRecords(Reader reader, String array) throws IOException {
        this.text = new KeptText(reader);
        this.parser = JsonFormat.JSON.createParser(text);
        this.array = array;
    }

    @Override
    public @Nullable Line get() {
        try {
            for (JsonToken token; !hasEnded && (token = parser.nextToken()) != null; ) {
                JsonLocation start = parser.currentTokenLocation();
                text.dropBefore(start.getCharOffset());
                if (isInArray ? token != JsonToken.END_ARRAY : token == JsonToken.START_OBJECT && array.isEmpty()) {
                    return Line.of(start.getLineNr(), token.isScalarValue() ? parser.getText() : rest());
                }
                isInArray =
                        token == JsonToken.START_ARRAY && pointerOfArray(parser).equals(array);
            }
            return null;
        } catch (JsonEOFException e) {
            // A dump that was cut short costs its last record, as it does with lines.
            hasEnded = true;
            return Line.of(parser.currentLocation().getLineNr(), text.upTo(Long.MAX_VALUE));
        } catch (JsonProcessingException e) {
            throw Refusal.failure("On line " + parser.currentLocation().getLineNr() + ", " + JsonFormat.reasonFor(e)
                    + ". The records after it cannot be told apart.");
        } catch (LimitedReader.TooLong e) {
            throw e.on(parser.currentLocation().getLineNr());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String rest() throws IOException {
        parser.skipChildren();
        return text.upTo(parser.currentLocation().getCharOffset());
    }

    /** For a parser that is at the start of an array. */
    static String pointerOfArray(JsonParser parser) {
        return parser.getParsingContext().getParent().pathAsPointer().toString();
    }

    /** What the parser has read, from the present token on. */
    private static final class KeptText extends LimitedReader {
        private final StringBuilder kept = new StringBuilder();
        private long keptFrom;
        private long neededFrom;

        KeptText(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] buffer, int from, int length) throws IOException {
            int read = super.read(buffer, from, length);
            kept.delete(0, (int) (neededFrom - keptFrom)).append(buffer, from, Math.max(0, read));
            keptFrom = neededFrom;
            return read;
        }

        void dropBefore(long offset) {
            neededFrom = offset;
            onRecord();
        }

        String upTo(long offset) {
            return kept.substring((int) (neededFrom - keptFrom), (int) Math.min(kept.length(), offset - keptFrom));
        }
    }
}
