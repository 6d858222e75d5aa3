package dev.tidemark.internal.strategy;

import dev.tidemark.OnInvalid;
import dev.tidemark.internal.convert.UnitGuess;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.report.ReadObserver.Outcome;
import org.apache.flink.api.common.eventtime.TimestampAssigner;

/** Keeps a record out of a window in the future. It takes its source's timestamp, or none, for {@code Triage} to set aside. */
final class NearFutureAssigner<T> implements TimestampAssigner<T> {
    private final TimestampAssigner<T> assigner;
    private final Settings<T> settings;
    private final FutureLimit limit;
    private final Outcome outcome;
    private final ReadObserver observer;

    private NearFutureAssigner(
            TimestampAssigner<T> assigner,
            Settings<T> settings,
            FutureLimit limit,
            Outcome outcome,
            ReadObserver observer) {
        this.assigner = assigner;
        this.settings = settings;
        this.limit = limit;
        this.outcome = outcome;
        this.observer = observer;
    }

    /** Returns the assigner itself unless the settings ask for either. */
    static <T> TimestampAssigner<T> around(TimestampAssigner<T> plain, Settings<T> settings, ReadObserver observer) {
        TimestampAssigner<T> repaired = settings.maxAheadMillis > 0
                        && settings.onInvalid == OnInvalid.USE_RECORD_TIMESTAMP
                ? new NearFutureAssigner<>(
                        plain, settings, FutureLimit.ofMaxAhead(settings), Outcome.REPAIRED_AS_OUTLIER, observer)
                : plain;
        return settings.triaged
                ? new NearFutureAssigner<>(
                        repaired, settings, FutureLimit.ofTriage(settings), Outcome.SET_ASIDE_AS_OUTLIER, observer)
                : repaired;
    }

    @Override
    public long extractTimestamp(T event, long recordTimestamp) {
        long time = assigner.extractTimestamp(event, recordTimestamp);
        boolean repairs = outcome == Outcome.REPAIRED_AS_OUTLIER;
        // The same wrong clock may have made the source's timestamp. The guard then still protects the other records.
        if (!limit.isExceededBy(time)
                || (repairs && (!UnitGuess.isMillis(recordTimestamp) || limit.isExceededBy(recordTimestamp)))) {
            return time;
        }
        observer.onInvalid(limit.explain(time), outcome, settings.originOf(event));
        return repairs ? recordTimestamp : NO_TIMESTAMP;
    }
}
