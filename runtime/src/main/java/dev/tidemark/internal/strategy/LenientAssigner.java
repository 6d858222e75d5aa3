package dev.tidemark.internal.strategy;

import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.text.UnreadableTimeException;

/** Passes on whatever one of Flink's assigners returns or throws, and only reports a time that looks wrong. */
final class LenientAssigner<T> extends SubtaskAssigner<T> {
    private final AssignerReader<? super T>.Opened reader;

    LenientAssigner(AssignerReader<? super T>.Opened reader, Settings<T> settings, ReadObserver observer) {
        super(settings, observer);
        this.reader = reader;
    }

    @Override
    public long extractTimestamp(T event, long recordTimestamp) {
        onRecord(recordTimestamp);
        long time = reader.assigner.extractTimestamp(event, recordTimestamp);
        try {
            accept(reader.check(time, this));
        } catch (UnreadableTimeException e) {
            observer.onInvalid(reader.explain(event, e), ReadObserver.Outcome.PASSED_ON, settings.originOf(event));
        }
        return time;
    }
}
