package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.Instants;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.UnitGuess;
import java.io.Serializable;

/**
 * Tells why the assigner of a triaged strategy left a record without a timestamp. Only the record gets from the assigner
 * to the operator that asks, which may be in another task, so it is read again.
 */
public final class SetAsideReasons<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Settings<T> settings;
    private final History history = new History();

    public SetAsideReasons(GuardedStrategy<T> strategy) {
        this.settings = strategy.settings();
    }

    /** Takes the timestamp of each record that has one. */
    public void onValid(long timestamp) {
        history.newest = Math.max(history.newest, timestamp);
    }

    public String of(T event) {
        TimeReader<? super T> reader = settings.reader;
        if (reader instanceof RecordTimestampReader) {
            return reader.member() + ": the source gave this record none, or one that is not epoch milliseconds or is"
                    + " too far ahead of the clock.";
        }
        long time;
        try {
            time = reader.read(event, history);
            Instants.requireSet(time, history);
        } catch (Exception e) {
            return reader.explain(event, e);
        }
        // The clock has moved on since the assigner looked, so the time may be within the limit by now.
        return time > settings.clock.wallMillis()
                ? FutureLimit.ofTriage(settings).explain(time) + " Check the producer's clock and zone."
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
