package dev.tidemark.internal.strategy;

import dev.tidemark.internal.report.ReadObserver;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.eventtime.TimestampAssigner;

/** Leaves a record untimed if it is far in the future, for {@code Triage} to set aside. */
final class NearFutureAssigner<T> implements TimestampAssigner<T> {
    /** No wrong zone is off by more. Such an error, or a slow machine clock, must not set every record aside. */
    private static final long GRACE = TimeUnit.DAYS.toMillis(1);

    private final TimestampAssigner<T> assigner;
    private final Settings<T> settings;
    private final FutureLimit futureLimit;
    private final ReadObserver observer;

    NearFutureAssigner(TimestampAssigner<T> assigner, Settings<T> settings, ReadObserver observer) {
        this.assigner = assigner;
        this.settings = settings;
        this.futureLimit = new FutureLimit(settings, GRACE);
        this.observer = observer;
    }

    @Override
    public long extractTimestamp(T event, long recordTimestamp) {
        long time = assigner.extractTimestamp(event, recordTimestamp);
        if (futureLimit.isExceededBy(time)) {
            observer.onInvalid(
                    futureLimit.explain(time), ReadObserver.Outcome.SET_ASIDE_AS_OUTLIER, settings.originOf(event));
            return NO_TIMESTAMP;
        }
        return time;
    }
}
