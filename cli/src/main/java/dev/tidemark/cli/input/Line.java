package dev.tidemark.cli.input;

import org.jspecify.annotations.Nullable;

/**
 * The text of one record, or of one line of it, with what Kafka's tools printed around the message taken off.
 *
 * @param isFromKafka if so, a key and headers may still stand before the message, each with a tab after it
 */
public record Line(
        long number, String text, long timestamp, @Nullable String partition, boolean isFromKafka) {
    public static final long NO_TIMESTAMP = Long.MIN_VALUE;

    static Line of(long number, String text) {
        return new Line(number, text, NO_TIMESTAMP, null, false);
    }

    Line withText(String other) {
        return new Line(number, other, timestamp, partition, isFromKafka);
    }
}
