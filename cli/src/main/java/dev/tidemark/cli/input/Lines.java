package dev.tidemark.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a stream that are not blank. Unlike a {@code BufferedReader}, it stops at a limit, and leaves the bytes
 * for Jackson to decode.
 */
public final class Lines {
    static final int LONGEST = 4 << 20;

    private static final int CHUNK = 1 << 16;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final InputStream in;
    private final Deque<Line> unread = new ArrayDeque<>();

    private byte[] buffer = new byte[0];
    private int position;
    private int limit;
    private long number;
    private boolean afterReturn;

    public Lines(InputStream in) {
        this.in = in;
    }

    public static Lines of(List<Line> lines) {
        Lines again = new Lines(InputStream.nullInputStream());
        again.unread(lines);
        return again;
    }

    /** The next lines, up to a count and a total size. */
    public List<Line> take(int mostLines) {
        List<Line> lines = new ArrayList<>();
        long bytes = 0;
        for (Line line; lines.size() < mostLines && bytes < LONGEST && (line = next()) != null; ) {
            lines.add(line);
            bytes += line.bytes.length;
        }
        return lines;
    }

    /** As {@link #take}, but they are still to be read afterwards. */
    public List<Line> peek(int mostLines) {
        List<Line> lines = take(mostLines);
        unread(lines);
        return lines;
    }

    void unread(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            unread.addFirst(lines.get(i));
        }
    }

    /** Null at the end. */
    public @Nullable Line next() {
        if (!unread.isEmpty()) {
            return unread.removeFirst();
        }
        for (int length; (length = lengthOfNext()) >= 0; ) {
            int from = position;
            int until = from + length;
            boolean endsLastLine = afterReturn && length == 0 && buffer[from] == '\n';
            afterReturn = until < limit && buffer[until] == '\r';
            position = Math.min(limit, until + 1);
            number += endsLastLine ? 0 : 1;
            // Files that were joined have one at each seam.
            from += length >= 3 && Arrays.equals(buffer, from, from + 3, BYTE_ORDER_MARK, 0, 3) ? 3 : 0;
            if (!isBlank(from, until)) {
                return Line.of(number, Arrays.copyOfRange(buffer, from, until));
            }
        }
        return null;
    }

    private boolean isBlank(int from, int until) {
        int at = from;
        while (at < until && (buffer[at] == ' ' || buffer[at] == '\t')) {
            at++;
        }
        return at == until;
    }

    /** Negative at the end. */
    private int lengthOfNext() {
        int length = 0;
        do {
            byte[] bytes = buffer;
            for (int at = position + length, end = limit; at < end; at++) {
                if (bytes[at] <= '\r' && (bytes[at] == '\n' || bytes[at] == '\r')) {
                    return at - position;
                }
            }
            length = limit - position;
            if (length > LONGEST) {
                throw Refusal.failure("Line " + (number + 1) + " is longer than 4 MiB. Give one record on each line.");
            }
        } while (fill());
        return length > 0 ? length : -1;
    }

    private boolean fill() {
        int kept = limit - position;
        byte[] next = kept < buffer.length ? buffer : new byte[Math.min(LONGEST + 1, Math.max(CHUNK, 2 * kept))];
        System.arraycopy(buffer, position, next, 0, kept);
        buffer = next;
        position = 0;
        limit = kept;
        try {
            int read = in.read(buffer, limit, buffer.length - limit);
            limit += Math.max(0, read);
            return read >= 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
