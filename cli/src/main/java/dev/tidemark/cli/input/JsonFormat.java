package dev.tidemark.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tidemark.internal.text.Printable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records that are JSON objects. A nested field is named by its path, such as {@code header.time}. */
public final class JsonFormat implements Format {
    private static final int DEEPEST = 100;

    /** Objects that are keyed by ids would have fields without end. */
    static final int MOST_FIELDS = 1000;

    /** Each field's name repeats the path to it, so a field with a longer one is not looked at. */
    static final int LONGEST_PATH = 1000;

    static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            // Python writes NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxNameLength(1000)
                    .build())
            .build();

    /** A dot in a field's name may or may not stand for nesting. */
    private final Map<String, List<String>> paths = new ConcurrentHashMap<>();

    /** Whether the line at least starts as one of these. */
    public static boolean fits(Line line) {
        return message(line).stripLeading().startsWith("{");
    }

    /** The console consumer puts headers and a key before the message, each with a tab. */
    static String message(Line line) {
        return line.isFromKafka() ? line.text().substring(line.text().lastIndexOf("\t{") + 1) : line.text();
    }

    @Override
    public boolean hasOneLineEach() {
        return true;
    }

    @Override
    public Place.Member placeOf(String field) {
        return new Place.Member(paths.getOrDefault(field, List.of(field)));
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        parse(line, parser -> collect(parser, List.of(), LONGEST_PATH, fields));
        return fields;
    }

    private void collect(JsonParser parser, List<String> parent, int room, Map<String, @Nullable Object> fields)
            throws IOException {
        for (String name; (name = parser.nextFieldName()) != null; ) {
            List<String> path = Stream.concat(parent.stream(), Stream.of(name)).toList();
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            if (name.length() > room) {
                fields.put(path.get(0), Value.PATH_TOO_LONG);
            } else if (isObject) {
                collect(parser, path, room - name.length() - 1, fields);
            } else if (fields.size() < MOST_FIELDS) {
                String field = String.join(".", path);
                fields.put(field, parser.isExpectedStartArrayToken() ? Value.ARRAY : valueOf(parser));
                if (path.size() > 1 && paths.size() < MOST_FIELDS) {
                    paths.putIfAbsent(field, path);
                }
            }
            parser.skipChildren();
        }
    }

    @Override
    public Picker picker(List<String> names) {
        return new JsonPicker(names);
    }

    static void parse(Line line, ObjectReader reader) throws BadLine {
        try (JsonParser parser = JSON.createParser(message(line))) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadLine("the record is not a JSON object.");
            }
            reader.read(parser);
            if (parser.nextToken() != null) {
                throw new BadLine("the line has more than one JSON value.");
            }
        } catch (IOException e) {
            throw new BadLine(reasonFor(e) + ".");
        }
    }

    static String reasonFor(IOException failure) {
        if (failure instanceof StreamConstraintsException) {
            return "the record is nested over " + DEEPEST + " deep, or has a name or number of over 1,000 characters";
        }
        String reason =
                failure instanceof JsonProcessingException json ? json.getOriginalMessage() : failure.toString();
        return "the text is not JSON: " + Printable.quote(reason);
    }

    static @Nullable Object valueOf(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_STRING, VALUE_TRUE, VALUE_FALSE -> parser.getText();
            default -> null;
        };
    }

    @FunctionalInterface
    interface ObjectReader {
        void read(JsonParser parser) throws IOException;
    }
}
