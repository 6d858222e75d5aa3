package dev.tidemark.internal.strategy;

import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.io.Serializable;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the time in a record, and says what is wrong if there is none. */
public abstract class TimeReader<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String member;

    /** Messages call the time by this name, such as {@code Click.timestamp}. */
    protected TimeReader(String member) {
        this.member = member;
    }

    /** The reader for one subtask. */
    TimeReader<T> open(TimestampAssignerSupplier.@Nullable Context context) {
        return this;
    }

    /** Returns epoch milliseconds. Any exception means that the time is invalid; see {@link #explain}. */
    public abstract long read(T event, ReadContext context) throws Exception;

    protected final String member() {
        return member;
    }

    /** For a sealed type, it is the member of the record's own class. */
    protected String memberOf(@Nullable Object event) {
        return member;
    }

    /** Says in one line why {@link #read} failed. It never prints the record. */
    protected final String explain(@Nullable Object event, Exception failure) {
        if (failure instanceof InterruptedException) {
            // Reporting it as bad data must not hide from the task that it was told to stop.
            Thread.currentThread().interrupt();
        }
        String member = memberOf(event);
        if (failure instanceof UnreadableTimeException) {
            return member + ": " + failure.getMessage();
        }
        if (event == null) {
            return member + ": the record itself is null. Filter out null records first.";
        }
        String detail = failure.getMessage() == null ? "" : " " + Printable.quote(failure.getMessage());
        return member + ": reading it threw " + failure.getClass().getName() + detail
                + ". Correct the record or the accessor.";
    }

    /** The exception that users see. It keeps {@code failure} as its cause only if their own code threw that. */
    protected static InvalidEventTimeException invalid(String message, Exception failure) {
        return new InvalidEventTimeException(message, failure instanceof UnreadableTimeException ? null : failure);
    }
}
