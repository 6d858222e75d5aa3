package dev.tidemark.internal.strategy;

import dev.tidemark.internal.observer.LateRecords;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.Millis;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.util.FlinkRuntimeException;

/**
 * Reads times for Flink 1.x's old extractors, which take every timestamp into their maximum and have no metrics. The
 * only way to keep a record from the future out of that maximum is to fail.
 */
public final class OldApiAssigner<T> {
    private final TimestampAssigner<T> assigner;
    private final FutureLimit futureLimit;
    private final LateRecords<T> lateRecords;

    private long newest = Millis.NONE;

    public OldApiAssigner(GuardedStrategy<T> strategy) {
        Settings<T> settings = strategy.settings();
        Reporter reporter = SubtaskState.of(null).forStrategy(settings).reporter(settings);
        this.assigner = new CheckedAssigner<>(settings.reader, settings, reporter);
        this.futureLimit = FutureLimit.ofMaxAhead(settings);
        this.lateRecords = new LateRecords<>(settings, settings.guardRule(), reporter);
    }

    public long timestampOf(T event) {
        long timestamp = assigner.extractTimestamp(event, TimestampAssigner.NO_TIMESTAMP);
        if (futureLimit.isExceededBy(timestamp)) {
            throw new FlinkRuntimeException(futureLimit.explain(timestamp) + " On Flink 1.x, extractor() cannot keep it"
                    + " from making all later records late. Use strategy(), which can.");
        }
        lateRecords.check(event, timestamp, newest, Millis.NONE, Millis.NONE);
        lateRecords.onAdvance(newest, Math.max(newest, timestamp));
        newest = Math.max(newest, timestamp);
        return timestamp;
    }
}
