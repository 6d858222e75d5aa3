package dev.tidemark.replay.tester;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource.NumberSequenceSplit;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.jspecify.annotations.Nullable;

/**
 * Emits a script's steps. Flink keeps no order between the inputs of an operator, except that it aligns them at each
 * checkpoint. So where there are several, each phase starts with a checkpoint.
 */
final class ScriptReader<T> implements SourceReader<T, NumberSequenceSplit> {
    private final Script.Step[] steps;
    private final TypeSerializer<T> serializer;
    private final DataInputDeserializer records;
    private final int phases;

    private final CompletableFuture<Void> end = new CompletableFuture<>();
    private @Nullable ReaderOutput<T> flinks;

    /** The first checkpoints can come before the first poll, so they start no phase. */
    private int phase = -3;

    private int next;
    private boolean isIdle;

    ScriptReader(Script.Step[] steps, TypeSerializer<T> serializer, byte[] records, int phases) {
        this.steps = steps;
        this.serializer = serializer;
        this.records = new DataInputDeserializer(records);
        this.phases = phases;
    }

    @Override
    public InputStatus pollNext(ReaderOutput<T> output) {
        flinks = output;
        if (phases > 0 && phase < phases) {
            return InputStatus.NOTHING_AVAILABLE;
        }
        emitUpTo(Integer.MAX_VALUE, output);
        // A source that ends while it is idle loses its final watermark.
        setIdle(false, output);
        return InputStatus.END_OF_INPUT;
    }

    private void emitUpTo(int lastPhase, ReaderOutput<T> output) {
        try {
            for (; next < steps.length && steps[next].phase <= lastPhase; next++) {
                emit(steps[next], output);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void emit(Script.Step step, ReaderOutput<T> output) throws IOException {
        if (step.kind == Script.Kind.RECORD) {
            output.collect(serializer.deserialize(records), step.time);
        } else if (step.kind == Script.Kind.WATERMARK) {
            output.emitWatermark(new Watermark(step.time));
        } else if (phases > 0) {
            setIdle(step.kind == Script.Kind.IDLE, output);
        }
    }

    private void setIdle(boolean idle, ReaderOutput<T> output) {
        if (idle) {
            output.markIdle();
        } else if (isIdle) {
            markActive(output);
        }
        isIdle = idle;
    }

    private void markActive(ReaderOutput<T> output) {
        try {
            output.markActive();
        } catch (NoSuchMethodError e) {
            // Up to Flink 1.13, only a watermark wakes a source.
        }
    }

    /** The checkpoint's barrier has just gone out. Waiting for a poll could let the next one overtake the phase. */
    @Override
    public List<NumberSequenceSplit> snapshotState(long checkpointId) {
        phase++;
        if (flinks != null) {
            emitUpTo(phase, flinks);
        }
        if (phase >= phases) {
            end.complete(null);
        }
        return Collections.emptyList();
    }

    @Override
    public CompletableFuture<Void> isAvailable() {
        return end;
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
