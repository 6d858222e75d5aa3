package dev.tidemark.it.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What Tidemark logs about one thing. Tests run side by side, so each needs a name that no other has. */
public final class Logged {
    private static final Queue<String> LINES = new ConcurrentLinkedQueue<>();

    static {
        System.setErr(new PrintStream(System.err, true, UTF_8) {
            @Override
            public void println(String line) {
                super.println(line);
                LINES.add(line);
            }
        });
    }

    private final String name;

    /** Make it before the job starts. */
    public Logged(String name) {
        this.name = name;
    }

    public List<String> lines() {
        return LINES.stream().filter(line -> line.contains(name)).toList();
    }

    public List<String> warnings() {
        return lines().stream().filter(line -> line.startsWith("WARN ")).toList();
    }
}
