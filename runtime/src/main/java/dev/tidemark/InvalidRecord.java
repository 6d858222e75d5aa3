package dev.tidemark;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record whose time could not be read, and why. Flink serializes it as a POJO.
 *
 * @param <T> the type of the record
 */
public final class InvalidRecord<T> {
    private T record;
    private String reason;

    /** For Flink's serializer, which fills in the fields. */
    @SuppressWarnings("NullAway.Init")
    public InvalidRecord() {}

    public InvalidRecord(T record, String reason) {
        this.record = record;
        this.reason = reason;
    }

    /** The record, unchanged. */
    public T getRecord() {
        return record;
    }

    public void setRecord(T record) {
        this.record = record;
    }

    /** One line that names the member, the value, the cause and the fix. It is safe to log. */
    public String getReason() {
        return reason;
    }

    public void setReason(String reason) {
        this.reason = reason;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InvalidRecord
                && Objects.deepEquals(record, ((InvalidRecord<?>) other).record)
                && Objects.equals(reason, ((InvalidRecord<?>) other).reason);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(reason);
    }

    /** The reason and the whole record, so that a print or file sink loses nothing. */
    @Override
    public String toString() {
        return reason + " Record: " + record;
    }
}
