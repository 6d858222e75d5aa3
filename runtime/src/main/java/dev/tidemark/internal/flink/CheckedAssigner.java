package dev.tidemark.internal.flink;

import dev.tidemark.OnInvalid;
import dev.tidemark.internal.convert.StreamArrival;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.text.UnreadableTimeException;
import org.apache.flink.api.common.eventtime.TimestampAssigner;

/** Gives each record its time, and applies {@code onInvalid} to those that have none. It serves a whole subtask. */
final class CheckedAssigner<T> extends StreamArrival implements TimestampAssigner<T> {
    private final TimeReader<? super T> reader;
    private final OnInvalid onInvalid;
    private final ReadObserver observer;
    private final boolean triaged;
    private final MachineClock clock;

    CheckedAssigner(Settings<T> settings, ReadObserver observer) {
        this.reader = settings.reader;
        this.onInvalid = settings.onInvalid;
        this.observer = observer;
        this.clock = settings.clock;
        this.triaged = settings.triaged;
    }

    @Override
    public long extractTimestamp(T event, long recordTimestamp) {
        onArrival(recordTimestamp);
        try {
            return accept(reader.read(event, this));
        } catch (Exception e) {
            return recover(reader.explain(event, e), e);
        }
    }

    private long recover(String reason, Exception failure) {
        if (onInvalid == OnInvalid.FAIL) {
            return reject(reason, failure);
        }
        long fallback;
        try {
            fallback = accept(RecordTimestampReader.check(recordTimestamp()));
        } catch (UnreadableTimeException e) {
            return reject(reason + " The record timestamp cannot stand in: " + e.getMessage(), failure);
        }
        observer.onInvalid(reason, ReadObserver.Outcome.TOOK_RECORD_TIMESTAMP);
        return fallback;
    }

    private long reject(String reason, Exception failure) {
        observer.onInvalid(reason, triaged ? ReadObserver.Outcome.SET_ASIDE : ReadObserver.Outcome.FAILED);
        if (triaged) {
            return TimestampAssigner.NO_TIMESTAMP;
        }
        throw TimeReader.invalid(
                reason + " To keep the job running and collect such records, read the stream through Triage.", failure);
    }

    @Override
    public long clock() {
        return clock.wallMillis();
    }

    @Override
    protected void onAmbiguousTime(long earlier) {
        observer.onAmbiguousTime(earlier);
    }
}
