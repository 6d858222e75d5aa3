package dev.tidemark.stream;

import java.time.Instant;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.util.FlinkRuntimeException;

/**
 * Reads times for Flink 1.20's old extractors, which take every timestamp into their maximum and have no metrics. The
 * only way to keep a record from the future out of that maximum is to fail.
 */
public final class OldApiAssigner<T> {
    private final Settings<T> settings;
    private final TimestampAssigner<T> assigner;
    private final SplitWatermarks<T> lateness;
    private long latestAllowed = Long.MIN_VALUE;

    public OldApiAssigner(GuardedStrategy<T> strategy) {
        this.settings = strategy.settings();
        Reporter reporter = new Reporter(settings, null);
        this.assigner = new CheckedAssigner<>(settings, reporter, false);
        this.lateness = new SplitWatermarks<>(settings.maxLagMillis, null, reporter);
    }

    public long timestampOf(T event) {
        long timestamp = assigner.extractTimestamp(event, TimestampAssigner.NO_TIMESTAMP);
        if (timestamp > latestAllowed && settings.maxAheadMillis != Settings.GUARD_OFF) {
            requireNearClock(timestamp);
        }
        lateness.count(timestamp);
        return timestamp;
    }

    private void requireNearClock(long timestamp) {
        long now = settings.clock.wallMillis();
        latestAllowed = Millis.plus(now, settings.maxAheadMillis);
        if (timestamp > latestAllowed) {
            throw new FlinkRuntimeException(String.format(
                    "%s: %s is %s ahead of the clock; maxAhead is %s. On Flink 1.20, extractor() cannot keep it from"
                            + " making all later records late. Use strategy(), which can.",
                    settings.reader.member(),
                    Instant.ofEpochMilli(timestamp),
                    Millis.roughly(timestamp - now),
                    Millis.exactly(settings.maxAheadMillis)));
        }
    }
}
