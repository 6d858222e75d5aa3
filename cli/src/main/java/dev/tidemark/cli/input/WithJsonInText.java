package dev.tidemark.cli.input;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Adds the fields of any JSON that a field holds as text, such as {@code log.time} in Docker's logs. */
public final class WithJsonInText extends DerivedFormat {
    private final JsonFormat json = new JsonFormat();

    /** For each added field, the one that holds its JSON. */
    private final Map<String, String> holders = new ConcurrentHashMap<>();

    public WithJsonInText(Format envelope) {
        super(envelope);
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        Map<String, @Nullable Object> fields = base.fields(line, more);
        for (String holder : List.copyOf(fields.keySet())) {
            if (fields.get(holder) instanceof String text
                    && text.startsWith("{")
                    && holder.length() < JsonFormat.LONGEST_PATH
                    && fields.size() < 2 * JsonFormat.MOST_FIELDS) {
                inner(Line.of(line.number(), text), more).forEach((name, value) -> {
                    fields.put(holder + "." + name, value);
                    if (holders.size() < JsonFormat.MOST_FIELDS) {
                        holders.put(holder + "." + name, holder);
                    }
                });
            }
        }
        return fields;
    }

    private Map<String, @Nullable Object> inner(Line text, Lines more) {
        try {
            return json.fields(text, more);
        } catch (BadLine justText) {
            return Map.of();
        }
    }

    @Override
    public Picker picker(List<String> names) {
        return names.stream().anyMatch(holders::containsKey) ? super.picker(names) : base.picker(names);
    }

    @Override
    public Place placeOf(String field) {
        String holder = holders.get(field);
        return holder == null
                ? base.placeOf(field)
                : new Place.InJsonText(
                        base.placeOf(holder),
                        json.placeOf(field.substring(holder.length() + 1)).path());
    }
}
