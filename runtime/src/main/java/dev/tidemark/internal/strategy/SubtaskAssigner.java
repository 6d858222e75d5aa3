package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.StreamReadContext;
import dev.tidemark.internal.report.ReadObserver;
import org.apache.flink.api.common.eventtime.TimestampAssigner;

/** Gives each record of a subtask its time. The two kinds differ in what they do about an invalid one. */
abstract class SubtaskAssigner<T> extends StreamReadContext implements TimestampAssigner<T> {
    final Settings<T> settings;
    final ReadObserver observer;

    SubtaskAssigner(Settings<T> settings, ReadObserver observer) {
        this.settings = settings;
        this.observer = observer;
    }

    @Override
    public final long clock() {
        return settings.clock.wallMillis();
    }

    @Override
    protected final void onAmbiguousTime(long earlier) {
        observer.onAmbiguousTime(earlier);
    }
}
