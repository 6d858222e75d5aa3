package dev.tidemark.internal.operator;

import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.InvalidRecord;
import dev.tidemark.internal.strategy.GuardedStrategy;
import dev.tidemark.internal.strategy.SetAsideReasons;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The second half of {@code Triage}: it sends records that have no timestamp to a side output, with the reason. */
public final class TriageSplitter<T> extends ProcessFunction<T, T> {
    private static final long serialVersionUID = 1L;

    private final SetAsideReasons<T> reasons;
    private final OutputTag<InvalidRecord<T>> invalidTag;

    // Flink serializes a function when the job is submitted, so these can be set until then.
    private boolean keepsInvalid;
    private boolean discardsInvalid;

    public TriageSplitter(GuardedStrategy<T> strategy, OutputTag<InvalidRecord<T>> invalidTag) {
        this.reasons = new SetAsideReasons<>(strategy);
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
            reasons.onValid(timestamp);
            valid.collect(event);
        } else if (keepsInvalid) {
            context.output(invalidTag, new InvalidRecord<>(event, reasons.of(event)));
        } else if (!discardsInvalid) {
            throw new InvalidEventTimeException(
                    reasons.of(event) + " Triage drops nothing unasked: give its invalid() a sink, or call"
                            + " discardInvalid().",
                    null);
        }
    }
}
