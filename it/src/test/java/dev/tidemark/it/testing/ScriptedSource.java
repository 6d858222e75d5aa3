package dev.tidemark.it.testing;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource.NumberSequenceSplit;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.core.io.InputStatus;

/** A source whose subtasks each follow a {@link Script}. It borrows the enumerator of Flink's data generator. */
public final class ScriptedSource extends DataGeneratorSource<Tick> {
    private static final long serialVersionUID = 1L;

    private final UUID[] scriptIds;

    public ScriptedSource(UUID... scriptIds) {
        super(Tick::at, 1, TypeInformation.of(Tick.class));
        this.scriptIds = scriptIds;
    }

    @Override
    public SourceReader<Tick, NumberSequenceSplit> createReader(SourceReaderContext context) {
        return new Reader(Script.of(scriptIds[context.getIndexOfSubtask()]));
    }

    private record Reader(Script script) implements SourceReader<Tick, NumberSequenceSplit> {
        @Override
        public InputStatus pollNext(ReaderOutput<Tick> output) {
            return script.poll(output);
        }

        @Override
        public CompletableFuture<Void> isAvailable() {
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public List<NumberSequenceSplit> snapshotState(long checkpointId) {
            return List.of();
        }

        @Override
        public void pauseOrResumeSplits(Collection<String> toPause, Collection<String> toResume) {
            script.paused().addAll(toPause);
            script.paused().removeAll(toResume);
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
