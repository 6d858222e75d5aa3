package dev.tidemark.internal.generator;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardObserver;
import org.jspecify.annotations.Nullable;

/** Passes a guard's findings on to the metrics and the log. Only now is a record asked for its origin. */
final class OutlierReports<T> implements GuardObserver<T> {
    private final WatermarkSettings<T> settings;
    private final Reporter reporter;
    private final boolean isGuardOff;

    /** Whoever turns the guard off for times that are all in the future need not hear of each. */
    private boolean isSimulated;

    OutlierReports(WatermarkSettings<T> settings, SplitGroup splits) {
        this.settings = settings;
        this.reporter = splits.reporter;
        this.isGuardOff = splits.rule.isOff();
    }

    @Override
    public void onOutliers(@Nullable T first, long time, long ahead, long records) {
        if (isSimulated && time > settings.clock.wallMillis()) {
            return;
        }
        reporter.onOutliers(time, ahead, records, originOf(first));
        if (settings.guardObserver != null) {
            settings.guardObserver.onOutliers(first, time, ahead, records);
        }
    }

    @Override
    public void onFollowingClock(@Nullable T latest, long time, long ahead) {
        isSimulated = isGuardOff;
        if (!isGuardOff) {
            reporter.onFollowingClock(time, ahead, originOf(latest));
        }
    }

    private @Nullable String originOf(@Nullable T record) {
        return record == null ? null : settings.originOf(record);
    }
}
