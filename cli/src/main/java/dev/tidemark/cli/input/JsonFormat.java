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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object on each line. A nested field is named by its path, such as {@code header.time}. */
public final class JsonFormat implements Format {
    private static final int DEEPEST = 100;

    /** Objects that are keyed by ids would have fields without end. */
    private static final int MOST_FIELDS = 1000;

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            // Python writes NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxNameLength(1000)
                    .build())
            .build();

    /** Whether the line at least starts as one of these. */
    public static boolean fits(Line line) {
        int at = startOf(line);
        while (at < line.bytes.length && (line.bytes[at] == ' ' || line.bytes[at] == '\t')) {
            at++;
        }
        return at < line.bytes.length && line.bytes[at] == '{';
    }

    /** The console consumer puts headers and a key before the message, each with a tab. */
    private static int startOf(Line line) {
        for (int at = line.bytes.length - 1; line.isFromKafka() && at > line.start; at--) {
            if (line.bytes[at - 1] == '\t' && (line.bytes[at] == '{' || line.bytes[at] == 'n')) {
                return at;
            }
        }
        return line.start;
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        parse(line, parser -> collect(parser, "", fields));
        return fields;
    }

    private static void collect(JsonParser parser, String prefix, Map<String, @Nullable Object> fields)
            throws IOException {
        for (String name; (name = parser.nextFieldName()) != null; ) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                collect(parser, prefix + name + ".", fields);
            } else if (fields.size() < MOST_FIELDS) {
                fields.put(prefix + name, valueOf(parser));
            }
            parser.skipChildren();
        }
    }

    @Override
    public Picker picker(List<String> names) {
        Wanted root = new Wanted();
        for (int i = 0; i < names.size(); i++) {
            root.add(names.get(i), i);
        }
        return (line, more) -> {
            @Nullable Object[] values = new Object[names.size()];
            parse(line, parser -> root.pick(parser, values));
            return values;
        };
    }

    private static void parse(Line line, ObjectReader reader) throws BadLine {
        int start = startOf(line);
        try (JsonParser parser = JSON.createParser(line.bytes, start, line.bytes.length - start)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadLine("the line is not a JSON object.");
            }
            reader.read(parser);
            if (parser.nextToken() != null) {
                throw new BadLine("the line has more than one JSON value.");
            }
        } catch (StreamConstraintsException e) {
            throw new BadLine(
                    "the line is nested over " + DEEPEST + " deep, or has a name or number of over 1,000 characters.");
        } catch (IOException e) {
            String reason = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.toString();
            throw new BadLine("the line is not JSON: " + Printable.quote(reason));
        }
    }

    private static @Nullable Object valueOf(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_STRING, VALUE_TRUE, VALUE_FALSE -> parser.getText();
            default -> null;
        };
    }

    @FunctionalInterface
    private interface ObjectReader {
        void read(JsonParser parser) throws IOException;
    }

    /** The fields to pick, as a tree, so that no path has to be spelled out for each line. */
    private static final class Wanted {
        private final Map<String, Wanted> children = new HashMap<>();
        private int slots;

        /** A dot may be part of a name too, as in {@code "event.created"}. */
        void add(String path, int slot) {
            children.computeIfAbsent(path, unused -> new Wanted()).slots |= 1 << slot;
            for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
                Wanted child = children.computeIfAbsent(path.substring(0, dot), unused -> new Wanted());
                child.add(path.substring(dot + 1), slot);
            }
        }

        void pick(JsonParser parser, @Nullable Object[] values) throws IOException {
            for (String name; (name = parser.nextFieldName()) != null; ) {
                Wanted child = children.get(name);
                if (parser.nextToken() == JsonToken.START_OBJECT && child != null) {
                    child.pick(parser, values);
                    continue;
                }
                for (int slot = 0; child != null && slot < values.length; slot++) {
                    if ((child.slots >> slot & 1) != 0) {
                        values[slot] = valueOf(parser);
                    }
                }
                parser.skipChildren();
            }
        }
    }
}
