package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.Numbers;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.report.Vocabulary;
import dev.tidemark.internal.text.UnreadableTimeException;
import org.apache.flink.api.common.eventtime.RecordTimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.jspecify.annotations.Nullable;

/** Reads through one of Flink's own assigners. Its times were never declared, so the checks need not bind them. */
public final class AssignerReader<T> extends TimeReader<T> {
    private static final long serialVersionUID = 1L;

    /** Null stands for the source's timestamps, as in Flink. */
    private final @Nullable TimestampAssignerSupplier<T> supplier;

    private final Vocabulary vocabulary;

    private transient @Nullable Opened opened;

    /** For a strategy that has not been given an assigner. */
    public AssignerReader() {
        this("The record timestamp", null, new Vocabulary());
    }

    AssignerReader(String member, @Nullable TimestampAssignerSupplier<T> supplier, Vocabulary vocabulary) {
        super(member);
        this.supplier = supplier;
        this.vocabulary = vocabulary;
    }

    boolean hasAssigner() {
        return supplier != null;
    }

    @Override
    Opened open(TimestampAssignerSupplier.@Nullable Context context) {
        return new Opened(
                supplier == null ? new RecordTimestampAssigner<>() : supplier.createTimestampAssigner(context));
    }

    /** Outside a subtask's own assigner, the metrics of the user's one go nowhere. */
    @Override
    public long read(T event, ReadContext context) {
        opened = opened == null ? open(UnregisteredMetricsGroup::new) : opened;
        return opened.read(event, context);
    }

    /** The assigner of one subtask. It is never serialized. */
    final class Opened extends TimeReader<T> {
        private static final long serialVersionUID = 1L;

        final transient TimestampAssigner<T> assigner;

        private final transient Numbers millis = Numbers.undeclared(vocabulary.wrongUnit());

        Opened(TimestampAssigner<T> assigner) {
            super(AssignerReader.this.member());
            this.assigner = assigner;
        }

        @Override
        public long read(T event, ReadContext context) {
            return check(assigner.extractTimestamp(event, context.recordTimestamp()), context);
        }

        long check(long time, ReadContext context) {
            if (time == TimestampAssigner.NO_TIMESTAMP) {
                throw new UnreadableTimeException(vocabulary.noTime());
            }
            return millis.toMillis(time, context);
        }
    }
}
