package release;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource.NumberSequenceSplit;
import org.apache.flink.core.io.InputStatus;

/** A source that follows steps. Each record is its own time; steps give it in seconds after a start in 2024. */
final class Script extends NumberSequenceSource {
    private static final long serialVersionUID = 1L;
    static final long START = 1_709_632_800_000L;
    private static final long PATIENCE_MILLIS = 60_000;

    private final String job;
    private final ArrayList<Step> steps = new ArrayList<>();

    /** It is repeated until it returns true. */
    private interface Step extends Serializable {
        boolean take(ReaderOutput<Long> output, long millisInStep);
    }

    Script(String job) {
        super(0, 1);
        this.job = job;
    }

    private Script then(Step step) {
        steps.add(step);
        return this;
    }

    Script openEmptySplit() {
        return then((output, millis) -> output.createOutputForSplit("empty") != null);
    }

    Script sendMillis(long time) {
        return then((output, millis) -> {
            output.createOutputForSplit("split").collect(time);
            return true;
        });
    }

    /** Waits while alignment has the split paused. */
    Script sendTo(String split, long millisAfterStart) {
        String name = job;
        return then((output, millis) -> {
            if (Job.named(name).paused.contains(split)) {
                return false;
            }
            output.createOutputForSplit(split).collect(START + millisAfterStart);
            return true;
        });
    }

    Script send(long second) {
        return sendMillis(START + second * 1000);
    }

    Script send(long from, long until) {
        for (long second = from; second < until; second++) {
            send(second);
        }
        return this;
    }

    /** Sends a first record, and waits long enough for it to count. */
    Script start(long second) {
        return send(second).pause(1500);
    }

    Script pause(long duration) {
        return then((output, millis) -> millis >= duration);
    }

    Script awaitCounted(long records) {
        String name = job;
        return then((output, millis) -> Job.named(name).counted.get() >= records);
    }

    Script note(String note) {
        String name = job;
        return then((output, millis) -> Job.named(name).notes.add(note));
    }

    @Override
    public SourceReader<Long, NumberSequenceSplit> createReader(SourceReaderContext context) {
        return new Reader();
    }

    private final class Reader implements SourceReader<Long, NumberSequenceSplit> {
        private int next;
        private long millisInStep;

        /** Steps count their own sleep, so a busy machine makes them longer and never shorter. */
        @Override
        public InputStatus pollNext(ReaderOutput<Long> output) {
            if (next == steps.size()) {
                return InputStatus.END_OF_INPUT;
            }
            if (steps.get(next).take(output, millisInStep)) {
                next++;
                millisInStep = 0;
            } else if (millisInStep > PATIENCE_MILLIS) {
                throw new IllegalStateException(job + " stalled at step " + next);
            } else {
                long before = System.nanoTime();
                LockSupport.parkNanos(10_000_000);
                millisInStep += Math.min(10, (System.nanoTime() - before) / 1_000_000);
            }
            return InputStatus.MORE_AVAILABLE;
        }

        @Override
        public CompletableFuture<Void> isAvailable() {
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public List<NumberSequenceSplit> snapshotState(long checkpointId) {
            return Collections.emptyList();
        }

        /** It overrides from Flink 1.17 on. With one split, Flink pauses the whole source as well. */
        public void pauseOrResumeSplits(Collection<String> toPause, Collection<String> toResume) {
            Job.named(job).paused.addAll(toPause);
            Job.named(job).paused.removeAll(toResume);
        }

        @Override
        public void start() {}

        @Override
        public void addSplits(List<NumberSequenceSplit> splits) {}

        @Override
        public void notifyNoMoreSplits() {}

        @Override
        public void close() {}
    }
}
