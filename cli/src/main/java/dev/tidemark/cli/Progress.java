package dev.tidemark.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Shows how many lines have been read, once a second, on a line that it clears at the end. */
final class Progress implements LongConsumer, AutoCloseable {
    private static final long INTERVAL = Duration.ofSeconds(1).toNanos();

    private final PrintWriter terminal;
    private final LongSupplier nanos;
    private long shownAt;
    private int width;

    Progress(PrintWriter terminal, LongSupplier nanos) {
        this.terminal = terminal;
        this.nanos = nanos;
        this.shownAt = nanos.getAsLong();
    }

    @Override
    public void accept(long lines) {
        long now = nanos.getAsLong();
        if (now - shownAt >= INTERVAL) {
            shownAt = now;
            String text = String.format(Locale.ROOT, "Read %,d lines", lines);
            width = text.length();
            terminal.append('\r').append(text).flush();
        }
    }

    @Override
    public void close() {
        if (width > 0) {
            terminal.append('\r').append(" ".repeat(width)).append('\r').flush();
        }
    }
}
