package dev.tidemark.kafka;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.apache.flink.connector.kafka.source.KafkaSource;

/**
 * Finds a source's client settings. No connector has a getter for them, but each shows them when it is serialized, as
 * the one field of the source that is a {@link Properties}.
 */
final class SourceSettings extends ObjectOutputStream {
    private final Properties found = new Properties();

    private SourceSettings() throws IOException {
        super(new ByteArrayOutputStream());
        enableReplaceObject(true);
    }

    /** Returns a copy. */
    static Properties of(KafkaSource<?> source) {
        try (SourceSettings finder = new SourceSettings()) {
            finder.writeObject(source);
            return finder.found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Object replaceObject(Object object) {
        if (object instanceof Properties) {
            found.putAll((Properties) object);
        }
        // Nothing else is looked into, so the settings of the user's own deserializer cannot be taken for these.
        return object instanceof KafkaSource ? object : "";
    }
}
