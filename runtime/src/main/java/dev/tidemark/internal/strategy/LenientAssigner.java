package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.UnitGuess;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.text.UnreadableTimeException;
import org.apache.flink.api.common.eventtime.TimestampAssigner;

/** Passes on whatever one of Flink's assigners returns or throws, and only reports a time that looks wrong. */
final class LenientAssigner<T> extends SubtaskAssigner<T> {
    private final AssignerReader<? super T>.Opened reader;
    private final TimestampAssigner<? super T> assigner;

    LenientAssigner(AssignerReader<? super T>.Opened reader, Settings<T> settings, ReadObserver observer) {
        super(settings, observer);
        this.reader = reader;
        this.assigner = reader.assigner;
    }

    @Override
    public long extractTimestamp(T event, long recordTimestamp) {
        onRecord(recordTimestamp);
        long time = assigner.extractTimestamp(event, recordTimestamp);
        try {
            accept(UnitGuess.isMillis(time) ? time : reader.check(time, this));
        } catch (UnreadableTimeException e) {
            observer.onInvalid(reader.explain(event, e), ReadObserver.Outcome.PASSED_ON, settings.originOf(event));
        }
        return time;
    }
}
