package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.Parts;

/** What the stream knows about the record that is being read. As it stands, it serves one that is read outside any. */
public class ReadContext {
    /** Flink's value for a record without a timestamp. */
    public static final long NO_TIMESTAMP = Long.MIN_VALUE;

    public static final ReadContext UNKNOWN = new ReadContext();

    /** The timestamp that the source gave the record, or {@link #NO_TIMESTAMP}. */
    public long recordTimestamp() {
        return NO_TIMESTAMP;
    }

    public long clock() {
        return System.currentTimeMillis();
    }

    /** Whether the subtask has read a time after 2001-09-09. Its data is then no test that starts at 0. */
    public boolean hasReadRealTime() {
        return false;
    }

    /** Picks between the two readings of a local time in the hour that repeats when daylight saving ends. */
    public long choose(long earlier, long later) {
        return earlier;
    }

    /** Room to take a text apart in. */
    public Parts parts() {
        return new Parts();
    }
}
