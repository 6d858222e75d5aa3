package dev.tidemark;

/**
 * What to do about a record whose time cannot be read.
 *
 * <p>There is no fallback to the wall clock, whose results could not be reproduced, nor to the previous record's time,
 * which may come from another split and would push a slow split's watermark.
 */
public enum OnInvalid {
    /** Fail the job with an {@link InvalidEventTimeException}. */
    FAIL,
    /**
     * Take the timestamp that the source gave the record, such as Kafka's, and fail if there is none. If you have set
     * {@link EventTime#maxAhead}, a time beyond that takes it too, where there is one that is not as far ahead.
     */
    USE_RECORD_TIMESTAMP,
    /**
     * Let the record through with the time 0, which never moves the watermark. Windows then treat it as late. This is
     * for code that can only hand Flink a {@code WatermarkStrategy}; elsewhere, {@link Triage} keeps the reason too.
     */
    TREAT_AS_LATE
}
