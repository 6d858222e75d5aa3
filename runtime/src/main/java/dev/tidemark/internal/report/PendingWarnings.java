package dev.tidemark.internal.report;

import java.util.Arrays;
import java.util.stream.Stream;

/** What one strategy has seen in a subtask and not logged yet, by kind of warning. */
public final class PendingWarnings {
    final WarningSummary invalid = new WarningSummary(Warnings::invalid);
    final WarningSummary ambiguous = new WarningSummary(Warnings::ambiguous);
    final WarningSummary outliers = new WarningSummary(Warnings::outliers);
    final WarningSummary outliersWithinDisorder = new WarningSummary(Warnings::outliersWithinDisorder);
    final WarningSummary followingClock = new WarningSummary(Warnings::followingClock);
    final StallLog stalls = new StallLog();
    final WarningSummary[] late = Arrays.stream(LateCause.values())
            .map(cause -> new WarningSummary((warnings, summary) -> warnings.late(summary, cause)))
            .toArray(WarningSummary[]::new);

    final WarningSummary[] all = Stream.concat(
                    Stream.of(invalid, ambiguous, outliers, outliersWithinDisorder, followingClock),
                    Arrays.stream(late))
            .toArray(WarningSummary[]::new);

    // These are said only once.
    boolean hasWarnedOfRelease;
    boolean hasWarnedOfZone;

    @SuppressWarnings("EnumOrdinal") // Each late record comes here, and an EnumMap would check its key's class.
    WarningSummary late(LateCause cause) {
        return late[cause.ordinal()];
    }
}
