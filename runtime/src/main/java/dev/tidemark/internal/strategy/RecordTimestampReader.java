package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.Numbers;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.text.UnreadableTimeException;

/** Reads the timestamp that the source gave the record. */
public final class RecordTimestampReader extends TimeReader<Object> {
    private static final long serialVersionUID = 1L;
    private static final long KAFKA_NO_TIMESTAMP = -1;
    private static final Numbers MILLIS = Numbers.undeclared("Make the producer write milliseconds.");

    public RecordTimestampReader() {
        super("The record timestamp");
    }

    @Override
    public long read(Object event, ReadContext context) {
        return check(context.recordTimestamp());
    }

    /** Returns the record timestamp if it is a valid time. */
    static long check(long recordTimestamp) {
        if (recordTimestamp == ReadContext.NO_TIMESTAMP || recordTimestamp == KAFKA_NO_TIMESTAMP) {
            throw new UnreadableTimeException(
                    "the source gave this record none. Use a source that does, such as Kafka.");
        }
        return MILLIS.toMillis(recordTimestamp, ReadContext.UNKNOWN);
    }
}
