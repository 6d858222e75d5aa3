package dev.tidemark.replay;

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
 * checkpoint. So where there are several, each turn starts with a checkpoint.
 */
final class ScriptReader<T> implements SourceReader<T, NumberSequenceSplit> {
    private final Script.Step[] steps;
    private final TypeSerializer<T> serializer;
    private final DataInputDeserializer records;
    private final int turns;

    private final CompletableFuture<Void> end = new CompletableFuture<>();
    private @Nullable ReaderOutput<T> flinks;

    /** The first checkpoints can come before the first poll, so they start no turn. */
    private int turn = -3;

    private int next;
    private boolean isIdle;

    ScriptReader(Script.Step[] steps, TypeSerializer<T> serializer, byte[] records, int turns) {
        this.steps = steps;
        this.serializer = serializer;
        this.records = new DataInputDeserializer(records);
        this.turns = turns;
    }

    @Override
    public InputStatus pollNext(ReaderOutput<T> output) {
        flinks = output;
        if (turns > 0 && turn < turns) {
            return InputStatus.NOTHING_AVAILABLE;
        }
        emitUpTo(Integer.MAX_VALUE, output);
        // A source that ends while it is idle loses its final watermark.
        setIdle(false, output);
        return InputStatus.END_OF_INPUT;
    }

    private void emitUpTo(int lastTurn, ReaderOutput<T> output) {
        try {
            for (; next < steps.length && steps[next].turn <= lastTurn; next++) {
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
        } else if (turns > 0) {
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

    /** The checkpoint's barrier has just gone out. Waiting for a poll could let the next one overtake the turn. */
    @Override
    public List<NumberSequenceSplit> snapshotState(long checkpointId) {
        turn++;
        if (flinks != null) {
            emitUpTo(turn, flinks);
        }
        if (turn >= turns) {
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
