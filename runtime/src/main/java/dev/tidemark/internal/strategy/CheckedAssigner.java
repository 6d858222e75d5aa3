package dev.tidemark.internal.strategy;

import dev.tidemark.OnInvalid;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.text.UnreadableTimeException;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Applies {@code onInvalid} to the records that have no valid time. */
final class CheckedAssigner<T> extends SubtaskAssigner<T> {
    private final TimeReader<? super T> reader;

    CheckedAssigner(TimeReader<? super T> reader, Settings<T> settings, ReadObserver observer) {
        super(settings, observer);
        this.reader = reader;
    }

    @Override
    public long extractTimestamp(T event, long recordTimestamp) {
        onRecord(recordTimestamp);
        try {
            return accept(reader.read(event, this));
        } catch (Exception e) {
            return recover(reader.explain(event, e), e, settings.originOf(event));
        }
    }

    private long recover(String reason, Exception failure, @Nullable String origin) {
        if (settings.onInvalid != OnInvalid.USE_RECORD_TIMESTAMP) {
            return reject(reason, failure, origin);
        }
        long fallback;
        try {
            fallback = accept(RecordTimestampReader.check(recordTimestamp()));
        } catch (UnreadableTimeException e) {
            return reject(reason + " The record timestamp cannot stand in: " + e.getMessage(), failure, origin);
        }
        observer.onInvalid(reason, ReadObserver.Outcome.TOOK_RECORD_TIMESTAMP, origin);
        return fallback;
    }

    private long reject(String reason, Exception failure, @Nullable String origin) {
        if (settings.triaged) {
            observer.onInvalid(reason, ReadObserver.Outcome.SET_ASIDE, origin);
            return TimestampAssigner.NO_TIMESTAMP;
        }
        if (settings.onInvalid == OnInvalid.TREAT_AS_LATE) {
            observer.onInvalid(reason, ReadObserver.Outcome.TREATED_AS_LATE, origin);
            return Settings.TIME_OF_INVALID;
        }
        observer.onInvalid(reason, ReadObserver.Outcome.FAILED, origin);
        throw TimeReader.invalid(
                reason + Warnings.cameFrom(origin)
                        + " To keep the job running and collect such records, read the stream through Triage.",
                failure);
    }
}
