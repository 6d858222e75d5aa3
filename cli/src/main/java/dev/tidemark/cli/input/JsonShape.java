package dev.tidemark.cli.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.tidemark.internal.text.Printable;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells from its first value whether a text is JSON that does not have one record on each line. */
final class JsonShape {
    /** The arrays of objects that are in no other array, by their pointers, and how many objects each has. */
    private final Map<String, Integer> arrays = new LinkedHashMap<>();

    private JsonShape() {}

    /** Returns where the records are, as {@link JsonRecords} takes it. It is empty if the text is to be read in lines. */
    static Optional<String> arrayOfRecords(Reader start) throws IOException {
        JsonShape shape = new JsonShape();
        try (JsonParser parser = JsonFormat.JSON.createParser(new LimitedReader(start))) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                boolean isArray = first == JsonToken.START_ARRAY && parser.nextToken() == JsonToken.START_OBJECT;
                return isArray ? Optional.of("") : Optional.empty();
            }
            int firstLine = parser.currentTokenLocation().getLineNr();
            shape.walkObject(parser, JsonFormat.LONGEST_PATH);
            boolean isOnOneLine = parser.currentLocation().getLineNr() == firstLine;
            Optional<String> wrapped = parser.nextToken() == null ? shape.theArray() : Optional.empty();
            return wrapped.or(() -> isOnOneLine ? Optional.empty() : Optional.of(""));
        } catch (LimitedReader.TooLong e) {
            return shape.theArray();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private void walkObject(JsonParser parser, int room) throws IOException {
        for (String name; (name = parser.nextFieldName()) != null; ) {
            JsonToken value = parser.nextToken();
            if (name.length() > room || arrays.size() >= JsonFormat.MOST_FIELDS) {
                parser.skipChildren();
            } else if (value == JsonToken.START_OBJECT) {
                walkObject(parser, room - name.length() - 1);
            } else if (value == JsonToken.START_ARRAY) {
                String pointer = JsonRecords.pointerOfArray(parser);
                for (JsonToken element; (element = parser.nextToken()) != JsonToken.END_ARRAY; parser.skipChildren()) {
                    arrays.merge(pointer, element == JsonToken.START_OBJECT ? 1 : 0, Integer::sum);
                }
            }
        }
    }

    private Optional<String> theArray() {
        List<String> candidates = arrays.keySet().stream()
                .filter(pointer -> arrays.getOrDefault(pointer, 0) > 1)
                .toList();
        if (candidates.size() > 1) {
            throw Refusal.failure("The records could be in the array " + Printable.quote(candidates.get(0)) + " or "
                    + Printable.quote(candidates.get(1)) + ". Pick one out with jq, as in jq -c '.items[]'.");
        }
        return candidates.stream().findFirst();
    }
}
