package dev.tidemark.internal.flink;

import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.InvalidRecord;
import dev.tidemark.internal.convert.Instants;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.UnitGuess;
import java.io.Serializable;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The second half of {@code Triage}: it sends records that have no timestamp to a side output, with the reason. */
public final class TriageSplitter<T> extends ProcessFunction<T, T> {
    private static final long serialVersionUID = 1L;

    private final Settings<T> settings;
    private final OutputTag<InvalidRecord<T>> invalidTag;
    private final History history = new History();

    // Flink serializes a function when the job is submitted, so these can be set until then.
    private boolean keepsInvalid;
    private boolean discardsInvalid;

    public TriageSplitter(GuardedStrategy<T> strategy, OutputTag<InvalidRecord<T>> invalidTag) {
        this.settings = strategy.settings();
        this.invalidTag = invalidTag;
    }

    public void keepInvalid() {
        keepsInvalid = true;
    }

    public void discardInvalid() {
        discardsInvalid = true;
    }

    @Override
    public void processElement(T event, Context context, Collector<T> valid) {
        Long timestamp = context.timestamp();
        if (timestamp != null && timestamp != TimestampAssigner.NO_TIMESTAMP) {
            history.newest = Math.max(history.newest, timestamp);
            valid.collect(event);
        } else if (keepsInvalid) {
            context.output(invalidTag, new InvalidRecord<>(event, reason(event)));
        } else if (!discardsInvalid) {
            throw new InvalidEventTimeException(
                    reason(event) + " Triage drops nothing unasked: give its invalid() a sink, or call"
                            + " discardInvalid().",
                    null);
        }
    }

    /** Only the record comes here from the assigner, which may be in another task, so it is read again. */
    private String reason(T event) {
        TimeReader<? super T> reader = settings.reader;
        if (reader instanceof RecordTimestampReader) {
            return reader.member() + ": the source gave this record none, or one that is not epoch milliseconds or is"
                    + " over a day more than maxAhead ahead of the clock.";
        }
        long time;
        try {
            time = reader.read(event, history);
            Instants.requireSet(time, history);
        } catch (Exception e) {
            return reader.explain(event, e);
        }
        long clock = settings.clock.wallMillis();
        return time > clock
                ? settings.warnings().beyondClock(time, clock) + " Check the producer's clock and zone."
                : reader.member() + ": reading it failed once, but not again. Make the accessor depend on the record"
                        + " alone.";
    }

    /** It tells an unset 0 from a real one, and a mixed unit from a wrong one, as the assigner did. */
    private static final class History extends ReadContext implements Serializable {
        private static final long serialVersionUID = 1L;

        long newest;

        @Override
        public boolean hasReadRealTime() {
            return newest >= UnitGuess.FIRST_MILLI;
        }
    }
}
