package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/** A random mix of density, pace, gaps, silences and splits, which goes to Tidemark and to Flink's generator alike. */
final class RandomStream {
    final SplittableRandom random;
    final long lag;
    final Subtask ours;
    final Subtask flink;

    private final int seed;
    private final boolean isLive;
    private final List<Lane> lanes = new ArrayList<>();

    /** Flink's watermarks that ours has yet to reach, each with the moment from which that is due. */
    private final Deque<long[]> owed = new ArrayDeque<>();

    private long spacing;
    private long pace;
    private long disorder;
    private int gapsOneIn;
    private int silencesOneIn;
    private int turnsOneIn;
    private long skew;
    private long mostDelay = -1;
    private long lateRightRecords;
    private long owedPause;
    private Lane lane;

    RandomStream(int seed) {
        this.seed = seed;
        random = new SplittableRandom(seed);
        lag = oneOf(0, 500, 10 * SECOND, MINUTE);
        isLive = random.nextInt(3) == 0;
        spacing = oneOf(2, 100, 3 * SECOND, MINUTE, HOUR);
        pace = oneOf(1, 10, 100, 700, 3 * SECOND);
        disorder = random.nextLong(lag + 1);
        gapsOneIn = (int) oneOf(30, 300, Integer.MAX_VALUE);
        silencesOneIn = (int) oneOf(30, 300, Integer.MAX_VALUE);
        turnsOneIn = (int) oneOf(1, 20, 500);
        skew = -oneOf(0, 300, 30 * SECOND);
        ours = new Subtask(lagging(lag).withOnLate(OnLate.IGNORE));
        flink = new Subtask(flinks(lag));
        for (long i = oneOf(1, 1, 2, 5); i > 0; i--) {
            lanes.add(new Lane());
        }
        lane = lanes.get(0);
    }

    private long oneOf(long... choices) {
        return choices[random.nextInt(choices.length)];
    }

    void makeDense() {
        spacing = oneOf(2, 100);
        pace = oneOf(1, 10);
        disorder = Math.min(disorder, lag * 8 / 10);
        gapsOneIn = Integer.MAX_VALUE;
        silencesOneIn = Integer.MAX_VALUE;
        turnsOneIn = 1;
    }

    /** Returns whether they are beyond {@code maxAhead}. */
    boolean skewProducers() {
        skew = oneOf(skew, 50, 3 * SECOND, 10 * MINUTE);
        return isLive && skew > MINUTE;
    }

    void checkDelayAtEveryTick(long most) {
        mostDelay = most;
    }

    /** Picks the next split, and returns a right time for it. */
    long nextTime() {
        // A split gets the record that corrects a wrong one before its turn ends.
        if (lane.rightInARow > 0 && random.nextInt(turnsOneIn) == 0) {
            lane = lanes.get(random.nextInt(lanes.size()));
        }
        long gap = random.nextInt(gapsOneIn) == 0 ? random.nextLong(DAY) : 0;
        lane.stored = isLive ? clock() + skew : lane.stored + 1 + random.nextLong(spacing) + gap;
        return lane.stored - random.nextLong(disorder + 1);
    }

    long stamp() {
        return lane.stored;
    }

    /** Well over any small gap, and over any that the clock could explain. */
    long wrongBy() {
        return 3 * Math.max(lag, MINUTE) + 10 * spacing + elapsed() + oneOf(SECOND, 8 * HOUR, 400 * DAY);
    }

    /** Whether one more wrong time stays clear of a split's first records, and of being most of its last ones. */
    boolean canAffordWrongTime() {
        return lane.right >= 8 && lane.rightInARow >= (pace < 100 ? 0 : 2) && Integer.bitCount(lane.lastWrong) < 5;
    }

    /** Whether one more wrong time keeps its run within 20 s. */
    boolean canAffordRun() {
        return lane.right > 0 && (lane.wrongInARow == 0 || clock() - lane.runStartedAt < 18 * SECOND);
    }

    RandomStream send(long time) {
        return send(time, NONE);
    }

    RandomStream send(long time, long stamp) {
        lateRightRecords += time <= ours.watermark() ? 1 : 0;
        lane.right++;
        lane.lastWrong = (char) (lane.lastWrong << 1);
        lane.rightInARow++;
        lane.wrongInARow = 0;
        return deliver(time, stamp);
    }

    RandomStream sendWrong(long time, long stamp) {
        lane.runStartedAt = lane.wrongInARow == 0 ? clock() : lane.runStartedAt;
        lane.rightInARow = 0;
        lane.wrongInARow++;
        lane.lastWrong = (char) (lane.lastWrong << 1 | 1);
        return deliver(time, stamp);
    }

    private RandomStream deliver(long time, long stamp) {
        if (stamp == NONE) {
            lane.ours.send(time);
        } else {
            lane.ours.sendStamped(time, stamp);
        }
        lane.flink.send(time);
        return this;
    }

    void pause() {
        // A silence also follows a wrong time that is only a few records back and has not been outvoted.
        boolean maySleep = lane.rightInARow > 10 || lane.wrongInARow > 5 || mostDelay >= 0;
        if (random.nextInt(silencesOneIn) == 0) {
            owedPause = random.nextLong(40 * SECOND);
        }
        pass(random.nextLong(pace + 1) + (maySleep ? owedPause : 0));
        owedPause = maySleep ? 0 : owedPause;
    }

    void pauseShortOfSilence() {
        pass(random.nextLong(Math.min(pace, SECOND - 1) + 1));
    }

    void pass(long millis) {
        for (long left = millis; left > 0; left -= Subtask.TICK) {
            ours.pass(Math.min(left, Subtask.TICK));
            flink.pass(Math.min(left, Subtask.TICK));
            if (mostDelay >= 0) {
                checkDelay();
            }
        }
    }

    private void checkDelay() {
        long target = flink.watermark();
        if (owed.isEmpty() || owed.getLast()[0] < target) {
            owed.add(new long[] {target, Math.max(clock(), target + lag + 1)});
        }
        while (!owed.isEmpty() && owed.getFirst()[0] <= ours.watermark()) {
            owed.removeFirst();
        }
        if (!owed.isEmpty() && clock() - owed.getFirst()[1] > mostDelay) {
            assertThat(ours.watermark()).as("at %d ms", elapsed()).isEqualTo(owed.getFirst()[0]);
        }
    }

    void sometimesReplaceSplit() {
        if (seed % 2 == 0 && random.nextInt(50) == 0) {
            ours.close(lane.ours);
            flink.close(lane.flink);
            lanes.remove(lane);
            lane = new Lane();
            lanes.add(lane);
        }
    }

    long lateRightRecords() {
        return lateRightRecords;
    }

    boolean flinkLosesRecords() {
        return lanes.stream().anyMatch(each -> !each.flink.late().isEmpty());
    }

    long clock() {
        return ours.clock().now();
    }

    long elapsed() {
        return clock() - NOW;
    }

    @Override
    public String toString() {
        return "seed %d: lag %d, live %s, spacing %d, pace %d, skew %d, %d splits"
                .formatted(seed, lag, isLive, spacing, pace, skew, lanes.size());
    }

    private final class Lane {
        final Split ours = RandomStream.this.ours.open();
        final Split flink = RandomStream.this.flink.open();

        long stored = PAST + random.nextLong(HOUR);
        int rightInARow;
        int wrongInARow;
        long runStartedAt;
        int right;

        /** A bit for each of the last 16 records. */
        char lastWrong;
    }
}
