package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.NONE;

import dev.tidemark.testing.Shuffle;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** A job with Tidemark's strategy and one with Flink's, which get the same records, and what a window sees in each. */
final class TwoJobs {
    final Job ours;
    final Job flink;

    /** The ticks at which the two watermarks were not the same. */
    long unequalTicks;

    TwoJobs(int subtasks, WatermarkStrategy<Long> tidemarks, WatermarkStrategy<Long> flinks) {
        ours = new Job(new Shuffle(subtasks, tidemarks));
        flink = new Job(new Shuffle(subtasks, flinks));
    }

    long now() {
        return flink.shuffle.now();
    }

    TwoJobs open(int... splits) {
        for (int split : splits) {
            ours.split(split);
            flink.split(split);
        }
        return this;
    }

    TwoJobs right(int split, long time) {
        ours.onRight(time);
        flink.onRight(time);
        return wrong(split, time);
    }

    TwoJobs wrong(int split, long time) {
        ours.split(split).sendStamped(time, NONE);
        flink.split(split).send(time);
        return this;
    }

    /** Sends right records at real speed. The function is given the clock. */
    TwoJobs feed(int split, long millis, long every, LongUnaryOperator time) {
        for (long end = now() + millis; now() < end; ) {
            right(split, time.applyAsLong(now())).pass(every);
        }
        return this;
    }

    TwoJobs close(int split) {
        ours.split(split).subtask().close(ours.split(split));
        flink.split(split).subtask().close(flink.split(split));
        return this;
    }

    TwoJobs pass(long millis) {
        return pass(millis, 1);
    }

    TwoJobs backpressure(long millis) {
        return pass(millis, 0);
    }

    private TwoJobs pass(long millis, double activeShare) {
        for (long left = millis; left > 0; left -= Subtask.TICK) {
            ours.shuffle.pass(Math.min(left, Subtask.TICK), activeShare);
            flink.shuffle.pass(Math.min(left, Subtask.TICK), activeShare);
            unequalTicks += ours.watermark() == flink.watermark() ? 0 : 1;
        }
        return this;
    }

    /** Splits are numbered, and are dealt out to the subtasks. */
    static final class Job {
        final Shuffle shuffle;

        /** Right records only. */
        long late;

        private final Map<Integer, Split> splits = new HashMap<>();

        private Job(Shuffle shuffle) {
            this.shuffle = shuffle;
        }

        private Split split(int number) {
            return splits.computeIfAbsent(
                    number,
                    unused ->
                            shuffle.subtask(number % shuffle.subtasks().size()).open());
        }

        private void onRight(long time) {
            late += time <= watermark() ? 1 : 0;
        }

        long watermark() {
            return shuffle.watermark();
        }
    }
}
