package dev.tidemark.promises;

import java.util.ArrayDeque;
import java.util.Deque;

/** How Tidemark's watermarks compared with Flink's in one {@link Scenario}, as a window after a shuffle saw them. */
final class Outcome {
    final Scenario scenario;

    boolean differedFromFlink;
    boolean wasBeyondMaxAhead;
    long longestHeld;

    /** The longest that it took to reach a watermark that was due. */
    long longestDelay;

    long longestDelayWhileReading;

    // Right records that would have been on time, had no time been wrong.
    long lostByTidemark;
    long lostByFlink;

    /** Records that came behind their subtask's watermark, and that {@code numLateRecords} missed. */
    long uncountedLate;

    private record Due(long watermark, long since) {}

    private final Deque<Due> due = new ArrayDeque<>();
    private long highestGoal = Long.MIN_VALUE;

    Outcome(Scenario scenario) {
        this.scenario = scenario;
    }

    void onTick(long now, long watermark, long goal) {
        if (goal > highestGoal) {
            highestGoal = goal;
            due.add(new Due(goal, now));
        }
        longestDelay = due.isEmpty()
                ? longestDelay
                : Math.max(longestDelay, now - due.getFirst().since());
        while (!due.isEmpty() && due.getFirst().watermark() <= watermark) {
            due.removeFirst();
        }
    }

    /** A restore takes Flink's watermark away too. */
    void onRestore() {
        due.clear();
        highestGoal = Long.MIN_VALUE;
    }

    boolean trails() {
        return isOver(40, longestDelay);
    }

    /** Whether a delay is over some seconds and the two ticks that see its start and its end. */
    boolean isOver(long seconds, long delay) {
        return delay > seconds * 1000 + 2 * scenario.interval;
    }

    @Override
    public String toString() {
        return scenario + " (delay " + longestDelay + ", lost " + lostByTidemark + ")";
    }
}
