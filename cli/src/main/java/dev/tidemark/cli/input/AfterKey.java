package dev.tidemark.cli.input;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a Kafka message that its key stands before. */
public final class AfterKey extends DerivedFormat {
    public AfterKey(Format message) {
        super(message);
    }

    public static Line message(Line line) {
        return line.withText(line.text().substring(line.text().lastIndexOf('\t') + 1));
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        return base.fields(message(line), more);
    }

    @Override
    public Place placeOf(String field) {
        return base.placeOf(field);
    }
}
