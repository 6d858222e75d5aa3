package dev.tidemark.replay;

import dev.tidemark.stream.SplitWatermarks;
import dev.tidemark.stream.WatermarkObserver;
import java.time.Duration;
import java.util.Arrays;

/** What happens to a sample under one lag. */
final class Rung implements WatermarkObserver {
    private static final long[] ROUND_STEPS = {3_600_000, 600_000, 60_000, 10_000, 1000, 100, 10, 1};

    private final long previousLag;
    private final long lag;
    private final long step;
    /** Records that this lag keeps and the previous would not, by steps, to answer for the lags in between. */
    private final long[] between;

    private long late;
    private long overAYear;
    private long uncounted;
    private long beyondClock;

    Rung(long previousLag, long lag) {
        this.previousLag = previousLag;
        this.lag = lag;
        this.step = Arrays.stream(ROUND_STEPS)
                .filter(round -> round * 25 <= previousLag)
                .findFirst()
                .orElse(1);
        this.between = new long[(int) ((lag - previousLag) / step)];
    }

    <T> void accept(T record, long timestamp, SplitWatermarks<T> generator) {
        generator.onEvent(record, timestamp, NoOutput.INSTANCE);
        long newest = generator.newest();
        if (newest < timestamp) {
            uncounted++;
        } else if (newest - timestamp <= lag) {
            noteKept(newest - timestamp);
        }
    }

    void noteKept(long behind) {
        if (behind > previousLag) {
            between[(int) ((behind - previousLag - 1) / step)]++;
        }
    }

    @Override
    public void onLate(long timestamp, long behind) {
        late++;
        if (behind > Ladder.LONGEST) {
            overAYear++;
        }
    }

    @Override
    public void onOutlier(long timestamp, long aheadOfLaterRecord) {}

    @Override
    public void onBeyondClock(long timestamp, long aheadOfClock, long run) {
        beyondClock++;
    }

    Duration lag() {
        return Duration.ofMillis(lag);
    }

    /** For a distance between the previous lag and this one. */
    long behindMoreThan(long millis) {
        return late
                + Arrays.stream(between, (int) ((millis - previousLag) / step), between.length)
                        .sum();
    }

    long lateWithinAYear() {
        return late - overAYear;
    }

    /** Whether so many records had to wait that they are the data itself, and not its outliers. */
    boolean heldBackMany(long records) {
        return uncounted - beyondClock > records / 4;
    }
}
