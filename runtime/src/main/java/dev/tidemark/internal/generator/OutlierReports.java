package dev.tidemark.internal.generator;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardObserver;
import org.jspecify.annotations.Nullable;

/** Passes a guard's findings on to the metrics and the log. Only now is a record asked for its origin. */
final class OutlierReports<T> implements GuardObserver<T> {
    private final WatermarkSettings<T> settings;
    private final Reporter reporter;

    OutlierReports(WatermarkSettings<T> settings, Reporter reporter) {
        this.settings = settings;
        this.reporter = reporter;
    }

    @Override
    public void onOutliers(@Nullable T first, long time, long ahead, long records) {
        reporter.onOutliers(time, ahead, records, originOf(first));
        if (settings.guardObserver != null) {
            settings.guardObserver.onOutliers(first, time, ahead, records);
        }
    }

    @Override
    public void onFollowingClock(@Nullable T latest, long time, long ahead) {
        reporter.onFollowingClock(time, ahead, originOf(latest));
    }

    private @Nullable String originOf(@Nullable T record) {
        return record == null ? null : settings.originOf(record);
    }
}
