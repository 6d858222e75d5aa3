package dev.tidemark.cli.input;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Opens a dump as lines, each of which is a record or a part of one. */
public final class Dump {
    static final int LINES_LOOKED_AT = 200;

    /** Files that people have, and that have to be turned into text first, by how they start. */
    private static final Map<String, String> BINARY_FORMATS = Map.of(
            "Obj\1", "an Avro file. Turn it into JSON, as with: java -jar avro-tools.jar tojson FILE",
            "PAR1", "a Parquet file. Turn it into JSON, as with: parquet cat FILE");

    private Dump() {}

    /** Reading throws a {@code CharacterCodingException} for bytes that do not fit the charset. */
    public static Lines open(InputStream bytes, Charset charset, boolean mayBeJson, Skipped skipped)
            throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(unlessBinary(bytes), charset.newDecoder()));
        text.mark(1);
        if (text.read() != TextLines.BYTE_ORDER_MARK) {
            text.reset();
        }
        text.mark(LimitedReader.LONGEST + LimitedReader.READ_AHEAD);
        Optional<String> array = mayBeJson ? JsonShape.arrayOfRecords(text) : Optional.empty();
        text.reset();
        Lines lines = new Lines(array.isPresent() ? new JsonRecords(text, array.get()) : new TextLines(text));
        return withoutComments(KafkaDumps.unwrap(lines, skipped), skipped);
    }

    private static InputStream unlessBinary(InputStream bytes) throws IOException {
        InputStream buffered = new BufferedInputStream(bytes);
        buffered.mark(4);
        String format = BINARY_FORMATS.get(new String(buffered.readNBytes(4), StandardCharsets.ISO_8859_1));
        if (format != null) {
            throw Refusal.failure("This is " + format);
        }
        buffered.reset();
        return buffered;
    }

    /** Where most lines start like comments, the sign is part of their first value, as in an order's number. */
    private static Lines withoutComments(Lines lines, Skipped skipped) {
        Predicate<Line> isComment = line -> !line.isFromKafka()
                && (line.text().startsWith("#") || line.text().startsWith("//"));
        return most(lines.peek(LINES_LOOKED_AT), isComment)
                ? lines
                : lines.through(line -> isComment.test(line) ? skipped.addComment(line) : line);
    }

    static boolean most(List<Line> lines, Predicate<Line> condition) {
        return 2 * lines.stream().filter(condition).count() > lines.size();
    }
}
