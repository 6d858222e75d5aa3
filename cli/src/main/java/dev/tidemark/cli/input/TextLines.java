package dev.tidemark.cli.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a text that are not blank. */
final class TextLines implements Supplier<@Nullable Line> {
    static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*[mK]");

    private final LimitedReader limited;
    private final BufferedReader reader;

    private long number;

    TextLines(Reader text) {
        this.limited = new LimitedReader(text);
        this.reader = new BufferedReader(limited);
    }

    @Override
    public @Nullable Line get() {
        try {
            for (String text; (text = reader.readLine()) != null; ) {
                limited.onRecord();
                number++;
                // Files that were joined have one at each seam.
                String content = text.isEmpty() || text.charAt(0) != BYTE_ORDER_MARK ? text : text.substring(1);
                content = content.indexOf('\033') < 0
                        ? content
                        : COLOUR.matcher(content).replaceAll("");
                if (!content.isBlank()) {
                    return Line.of(number, content);
                }
            }
            return null;
        } catch (LimitedReader.TooLong e) {
            throw e.on(number + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
