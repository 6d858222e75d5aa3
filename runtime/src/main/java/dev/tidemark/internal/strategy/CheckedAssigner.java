package dev.tidemark.internal.strategy;

import dev.tidemark.OnInvalid;
import dev.tidemark.internal.convert.StreamReadContext;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.Terms;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.text.UnreadableTimeException;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** Gives each record its time, and applies {@code onInvalid} to those that have none. It serves a whole subtask. */
final class CheckedAssigner<T> extends StreamReadContext implements TimestampAssigner<T> {
    private final TimeReader<? super T> reader;
    private final Settings<T> settings;
    private final ReadObserver observer;

    CheckedAssigner(Settings<T> settings, ReadObserver observer) {
        this.reader = settings.reader;
        this.settings = settings;
        this.observer = observer;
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
            // In SQL, the timestamp reaches only the generator, and the row keeps its own.
            observer.onInvalid(
                    reason,
                    settings.terms == Terms.SQL
                            ? ReadObserver.Outcome.LEFT_AS_IT_IS
                            : ReadObserver.Outcome.TREATED_AS_LATE,
                    origin);
            return Settings.TIME_OF_INVALID;
        }
        observer.onInvalid(reason, ReadObserver.Outcome.FAILED, origin);
        throw TimeReader.invalid(
                reason + Warnings.cameFrom(origin)
                        + " To keep the job running and collect such records, read the stream through Triage.",
                failure);
    }

    @Override
    public long clock() {
        return settings.clock.wallMillis();
    }

    @Override
    protected void onAmbiguousTime(long earlier) {
        observer.onAmbiguousTime(earlier);
    }
}
