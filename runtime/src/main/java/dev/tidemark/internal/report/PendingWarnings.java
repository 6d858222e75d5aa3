package dev.tidemark.internal.report;

import java.util.EnumMap;
import java.util.Map;

/** What one subtask has seen and not logged yet, by kind of warning. */
public final class PendingWarnings {
    final WarningSummary invalid = new WarningSummary(Warnings::invalid);
    final WarningSummary ambiguous = new WarningSummary(Warnings::ambiguous);
    final WarningSummary outliers = new WarningSummary(Warnings::outliers);
    final WarningSummary followingClock = new WarningSummary(Warnings::followingClock);
    final StallLog stalls = new StallLog();
    final Map<LateCause, WarningSummary> late = new EnumMap<>(LateCause.class);

    /** That this Flink cannot tell backpressure from silence is said only once. */
    boolean hasWarnedOfRelease;

    WarningSummary late(LateCause cause) {
        return late.computeIfAbsent(
                cause, key -> new WarningSummary((warnings, summary) -> warnings.late(summary, key)));
    }
}
