package dev.tidemark.stream;

import dev.tidemark.InvalidRecord;
import dev.tidemark.convert.Arrival;
import dev.tidemark.convert.RecordTimestampReader;
import dev.tidemark.convert.TimeReader;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The second half of {@code Triage}: it sends records that have no timestamp to a side output, with the reason. */
final class TriageSplitter<T> extends ProcessFunction<T, T> {
    private static final long serialVersionUID = 1L;

    private final TimeReader<? super T> reader;
    private final OutputTag<InvalidRecord<T>> invalidTag;

    TriageSplitter(TimeReader<? super T> reader, OutputTag<InvalidRecord<T>> invalidTag) {
        this.reader = reader;
        this.invalidTag = invalidTag;
    }

    @Override
    public void processElement(T event, Context context, Collector<T> valid) {
        Long timestamp = context.timestamp();
        if (timestamp != null && timestamp != TimestampAssigner.NO_TIMESTAMP) {
            valid.collect(event);
        } else {
            context.output(invalidTag, new InvalidRecord<>(event, reason(event)));
        }
    }

    /** Only the record comes here from the assigner, which may be in another task, so it is read again. */
    private String reason(T event) {
        if (reader instanceof RecordTimestampReader) {
            return reader.member() + ": the source gave this record none, or one that is not epoch milliseconds.";
        }
        try {
            reader.read(event, Arrival.UNKNOWN);
            return reader.member()
                    + ": reading it failed once, but not again. Make the accessor depend on the record alone.";
        } catch (Exception e) {
            return reader.explain(event, e);
        }
    }
}
