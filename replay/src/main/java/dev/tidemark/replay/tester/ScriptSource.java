package dev.tidemark.replay.tester;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource.NumberSequenceSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/** Plays a script in a job. It has no splits of its own, so it borrows the enumerator of Flink's number source. */
final class ScriptSource<T> implements Source<T, NumberSequenceSplit, Collection<NumberSequenceSplit>> {
    private static final long serialVersionUID = 1L;

    private final NumberSequenceSource numbers = new NumberSequenceSource(0, 0);
    private final Script.Step[] steps;
    private final TypeSerializer<T> serializer;
    private final byte[] records;
    private final int phases;

    /** With no phases, it plays the script without waiting for other inputs. */
    ScriptSource(Script<T> script, TypeSerializer<T> serializer, int phases) {
        this.steps = script.steps.toArray(new Script.Step[0]);
        this.serializer = serializer;
        this.phases = phases;
        DataOutputSerializer bytes = new DataOutputSerializer(1024);
        try {
            for (T record : script.records) {
                serializer.serialize(record, bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.records = bytes.getCopyOfBuffer();
    }

    @Override
    public SourceReader<T, NumberSequenceSplit> createReader(SourceReaderContext context) {
        return new ScriptReader<>(steps, serializer, records, phases);
    }

    /** Batch mode has no checkpoints to separate phases, and Flink refuses an unbounded source there. */
    @Override
    public Boundedness getBoundedness() {
        return phases == 0 ? Boundedness.BOUNDED : Boundedness.CONTINUOUS_UNBOUNDED;
    }

    @Override
    public SplitEnumerator<NumberSequenceSplit, Collection<NumberSequenceSplit>> createEnumerator(
            SplitEnumeratorContext<NumberSequenceSplit> context) {
        return numbers.createEnumerator(context);
    }

    @Override
    public SplitEnumerator<NumberSequenceSplit, Collection<NumberSequenceSplit>> restoreEnumerator(
            SplitEnumeratorContext<NumberSequenceSplit> context, Collection<NumberSequenceSplit> state) {
        return numbers.restoreEnumerator(context, state);
    }

    @Override
    public SimpleVersionedSerializer<NumberSequenceSplit> getSplitSerializer() {
        return numbers.getSplitSerializer();
    }

    @Override
    public SimpleVersionedSerializer<Collection<NumberSequenceSplit>> getEnumeratorCheckpointSerializer() {
        return numbers.getEnumeratorCheckpointSerializer();
    }
}
