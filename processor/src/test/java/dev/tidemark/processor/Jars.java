package dev.tidemark.processor;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Finds the parts of the test's own class path. */
final class Jars {
    private Jars() {}

    /** The jar or folder that holds this class. */
    static Path of(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
