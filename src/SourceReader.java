package dev.tidemark.promises;

import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;

import dev.tidemark.promises.Scenario.Twist;
import dev.tidemark.promises.Topic.Stored;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Reads a scenario's splits a batch at a time, as Kafka's source does, and then lets seven silent minutes pass. */
final class SourceReader {
    private static final long BLOCKED_EVERY = 40 * SECOND;
    private static final long MOST_DRIFT = 20 * SECOND;
    private static final long ALIGNED_EVERY = SECOND;

    /** A run that has not read everything by then never will. */
    private static final long END = NOW + 120 * MINUTE;

    private final Scenario scenario;
    private final List<Deque<Stored>> splits;
    private final Outcome outcome;
    private final BitSet paused = new BitSet();

    private SideBySide subtasks;
    private double owedMillis;
    private long blockAt = NOW + BLOCKED_EVERY;
    private long alignAt = NOW + ALIGNED_EVERY;
    private long restoreAt;

    private SourceReader(Scenario scenario) {
        this.scenario = scenario;
        this.splits = Topic.of(scenario);
        this.outcome = new Outcome(scenario);
        start(NOW);
    }

    static Outcome run(Scenario scenario) {
        SourceReader reader = new SourceReader(scenario);
        if (scenario.twist == Twist.SHORT_SPLITS) {
            reader.readOneAfterTheOther();
        } else {
            reader.readInTurn();
        }
        reader.outcome.longestDelayWhileReading = reader.outcome.longestDelay;
        reader.subtasks.pass(7 * MINUTE, 1);
        return reader.outcome;
    }

    private void start(long now) {
        subtasks = new SideBySide(scenario, outcome, now);
        restoreAt = scenario.twist == Twist.RESTORES ? now + scenario.oneOf(700, 9 * SECOND, 70 * SECOND) : END;
        for (int split = 0; split < splits.size() && scenario.twist != Twist.SHORT_SPLITS; split++) {
            subtasks.open(split);
        }
    }

    private void readInTurn() {
        while (splits.stream().anyMatch(records -> !records.isEmpty())) {
            boolean hasRead = false;
            for (int split = 0; split < splits.size(); split++) {
                hasRead |= readBatch(split);
            }
            if (!hasRead && !awaitRecords()) {
                return;
            }
        }
    }

    private void readOneAfterTheOther() {
        for (int split = 0; split < splits.size(); split++) {
            subtasks.open(split);
            while (!splits.get(split).isEmpty()) {
                if (!readBatch(split)) {
                    awaitRecords();
                }
            }
            subtasks.close(split);
        }
    }

    /** Returns false if more can never be read: alignment waits for a split that has ended. */
    private boolean awaitRecords() {
        pass(5, 1);
        return subtasks.now() < NOW + 10 * MINUTE;
    }

    private boolean readBatch(int split) {
        Deque<Stored> records = splits.get(split);
        int read = 0;
        while (read < scenario.batch
                && !paused.get(split)
                && !records.isEmpty()
                && records.getFirst().readableAt() <= subtasks.now()) {
            subtasks.read(split, records.removeFirst());
            read++;
            owedMillis += (double) SECOND / scenario.recordsPerSecond;
            if (owedMillis >= 1) {
                owedMillis--;
                pass(1, scenario.activeShare);
            }
        }
        return read > 0;
    }

    private void pass(long millis, double activeShare) {
        subtasks.pass(millis, activeShare);
        long now = subtasks.now();
        if (now >= blockAt) {
            subtasks.pass(scenario.blockedFor, 0);
            blockAt = subtasks.now() + BLOCKED_EVERY;
        }
        if (scenario.twist == Twist.ALIGNMENT && now >= alignAt) {
            align();
            alignAt = now + ALIGNED_EVERY;
        }
        if (now >= restoreAt) {
            outcome.onRestore();
            start(subtasks.now());
        }
    }

    private void align() {
        for (int split = 0; split < splits.size(); split++) {
            boolean isAhead = subtasks.lead(split) > MOST_DRIFT;
            if (isAhead != paused.get(split)) {
                paused.set(split, isAhead);
                subtasks.setPaused(split, isAhead);
            }
        }
    }
}
