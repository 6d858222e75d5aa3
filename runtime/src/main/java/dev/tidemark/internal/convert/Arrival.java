package dev.tidemark.internal.convert;

/** What the stream knows about the record that is being read. */
public interface Arrival {
    /** Flink's value for a record without a timestamp. */
    long NO_TIMESTAMP = Long.MIN_VALUE;

    /** For a record that is read outside a stream. */
    Arrival UNKNOWN = new Arrival() {
        @Override
        public long recordTimestamp() {
            return NO_TIMESTAMP;
        }

        @Override
        public void onAmbiguousTime(long earlier) {}
    };

    /** The timestamp that the source gave the record, or {@link #NO_TIMESTAMP}. */
    long recordTimestamp();

    /** The record's local time happened twice, nothing tells which was meant, and the earlier was taken. */
    void onAmbiguousTime(long earlier);
}
