package dev.tidemark.cli.input;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds a field that is a date and a time of day from two others. */
public final class WithJoinedField extends DerivedFormat {
    private final String date;
    private final String time;

    public WithJoinedField(Format base, String date, String time) {
        super(base);
        this.date = date;
        this.time = time;
    }

    /** As {@code --field} takes it. */
    public String name() {
        return date + "+" + time;
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        Map<String, @Nullable Object> fields = base.fields(line, more);
        fields.put(
                name(),
                fields.get(date) == null || fields.get(time) == null
                        ? null
                        : fields.get(date) + " " + fields.get(time));
        return fields;
    }

    @Override
    public Place placeOf(String field) {
        return field.equals(name()) ? new Place.Joined(base.placeOf(date), base.placeOf(time)) : base.placeOf(field);
    }
}
