package dev.tidemark.cli.input;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A dump's lines, with a way to look ahead. */
public final class Lines {
    private final Supplier<@Nullable Line> source;
    private final Deque<Line> unread = new ArrayDeque<>();

    /** The source gives null at its end. */
    Lines(Supplier<@Nullable Line> source) {
        this.source = source;
    }

    public static Lines of(List<Line> lines) {
        Lines again = new Lines(() -> null);
        again.unread(lines);
        return again;
    }

    /** These lines as a step changes them, without those for which it gives null. */
    Lines through(Function<Line, @Nullable Line> step) {
        return new Lines(() -> {
            for (Line line; (line = next()) != null; ) {
                Line changed = step.apply(line);
                if (changed != null) {
                    return changed;
                }
            }
            return null;
        });
    }

    /** The next lines, up to a count and a total size. */
    public List<Line> take(int mostLines, int mostCharacters) {
        List<Line> lines = new ArrayList<>();
        long length = 0;
        for (Line line; lines.size() < mostLines && length < mostCharacters && (line = next()) != null; ) {
            lines.add(line);
            length += line.text().length();
        }
        return lines;
    }

    /** As {@link #take}, but they are still to be read afterwards. */
    public List<Line> peek(int mostLines) {
        List<Line> lines = take(mostLines, LimitedReader.LONGEST);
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
        return unread.isEmpty() ? source.get() : unread.removeFirst();
    }
}
