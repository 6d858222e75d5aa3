package dev.tidemark.internal.flink;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardObserver;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds who sent an outlier. The guard knows only times, and gives its verdict on a jump some records later, so the
 * records that wait are kept here. They are asked for their origin only once they are found out.
 */
final class Suspects<T> implements GuardObserver {
    private static final int MOST = 16;

    private final Settings<T> settings;
    private final Reporter reporter;
    private final TreeMap<Long, T> waiting = new TreeMap<>();

    private @Nullable T current;
    private long currentTime;

    Suspects(Settings<T> settings, Reporter reporter) {
        this.settings = settings;
        this.reporter = reporter;
    }

    void beforeGuard(T event, long time) {
        current = event;
        currentTime = time;
    }

    /** {@code leads} says that the record waits, and is the highest that does. */
    void afterGuard(boolean leads, boolean anyWaits) {
        if (leads && current != null && settings.origin != null) {
            waiting.putIfAbsent(currentTime, current);
            if (waiting.size() > MOST) {
                waiting.pollFirstEntry();
            }
        } else if (!anyWaits && !waiting.isEmpty()) {
            waiting.clear();
        }
        current = null;
    }

    @Override
    public void onOutliers(long time, long ahead, long records) {
        reporter.onOutliers(time, ahead, records, originAt(time));
        settings.guardObserver().onOutliers(time, ahead, records);
    }

    @Override
    public void onBeyondClock(long time, long ahead, long run) {
        reporter.onBeyondClock(time, ahead, run, originAt(time));
        settings.guardObserver().onBeyondClock(time, ahead, run);
    }

    private @Nullable String originAt(long time) {
        if (time == currentTime && current != null) {
            return settings.originOf(current);
        }
        // Of a long run, only the later records are still here.
        Map.Entry<Long, T> suspect = waiting.ceilingEntry(time);
        // A source that reuses its object has overwritten the suspect, and another sender would get the blame.
        return suspect == null || isSame(suspect.getValue(), current) ? null : settings.originOf(suspect.getValue());
    }

    private static boolean isSame(Object one, @Nullable Object other) {
        return one == other;
    }
}
