package dev.tidemark.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line, with what kafka-console-consumer printed before the message taken off. */
public final class Line {
    public static final long NO_TIMESTAMP = Long.MIN_VALUE;

    private static final Pattern PREFIX =
            Pattern.compile("(?:(?:CreateTime|LogAppendTime):(-?\\d{1,18})\t|NO_TIMESTAMP\t)?"
                    + "(?:Partition:(\\d{1,9})\t)?(?:Offset:\\d+\t)?(?:NO_HEADERS\t)?");

    final byte[] bytes;
    final int start;
    private final long number;
    private final long timestamp;
    private final @Nullable String partition;

    private Line(long number, byte[] bytes, int start, long timestamp, @Nullable String partition) {
        this.number = number;
        this.bytes = bytes;
        this.start = start;
        this.timestamp = timestamp;
        this.partition = partition;
    }

    static Line of(long number, byte[] bytes) {
        if ("CLNPO".indexOf(bytes[0]) < 0) {
            return new Line(number, bytes, 0, NO_TIMESTAMP, null);
        }
        Matcher prefix = PREFIX.matcher(new String(bytes, 0, Math.min(bytes.length, 128), UTF_8));
        // Every part of it is optional, so it matches.
        int start = prefix.lookingAt() ? prefix.end() : 0;
        long timestamp = prefix.group(1) == null ? NO_TIMESTAMP : Long.parseLong(prefix.group(1));
        return new Line(number, bytes, start, timestamp, prefix.group(2));
    }

    public long number() {
        return number;
    }

    public long timestamp() {
        return timestamp;
    }

    public @Nullable String partition() {
        return partition;
    }

    public boolean isFromKafka() {
        return start > 0;
    }

    public String text() {
        return new String(bytes, start, bytes.length - start, UTF_8);
    }
}
