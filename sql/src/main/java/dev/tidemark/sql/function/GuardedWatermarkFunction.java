package dev.tidemark.sql.function;

import static java.util.Objects.requireNonNull;

import dev.tidemark.sql.guard.ColumnGuard;
import dev.tidemark.sql.guard.RowByRowGuard;
import dev.tidemark.sql.guard.TimeColumn;
import java.time.Duration;
import java.util.Optional;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.table.api.config.ExecutionConfigOptions;
import org.apache.flink.table.catalog.DataTypeFactory;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.table.functions.SpecializedFunction;
import org.apache.flink.table.functions.UserDefinedFunction;
import org.apache.flink.table.types.inference.TypeInference;
import org.jspecify.annotations.Nullable;

/** {@code GUARDED_WATERMARK(time, interval [, 'changelog'])}, for the WATERMARK clause of any table. */
public final class GuardedWatermarkFunction extends ScalarFunction implements SpecializedFunction {
    public static final String NAME = "GUARDED_WATERMARK";

    private static final long serialVersionUID = 1L;

    // The planner makes a function for each call, which knows these.
    private final @Nullable TimeColumn column;
    private final Duration idleness;

    /** It stays null in a source that guards each of its splits. */
    private transient @Nullable RowByRowGuard guard;

    public GuardedWatermarkFunction() {
        this(null, Duration.ZERO);
    }

    private GuardedWatermarkFunction(@Nullable TimeColumn column, Duration idleness) {
        this.column = column;
        this.idleness = idleness;
    }

    @Override
    public TypeInference getTypeInference(DataTypeFactory types) {
        return TypeInference.newBuilder()
                .inputTypeStrategy(new GuardedWatermarkArguments())
                .outputTypeStrategy(call -> Optional.of(GuardedWatermarkArguments.resultOf(call)))
                .build();
    }

    @Override
    public UserDefinedFunction specialize(SpecializedContext context) {
        return new GuardedWatermarkFunction(
                GuardedWatermarkArguments.columnOf(context.getCallContext()),
                context.getConfiguration().get(ExecutionConfigOptions.TABLE_EXEC_SOURCE_IDLE_TIMEOUT));
    }

    /** A source opens it again for each split. */
    @Override
    public void open(FunctionContext context) {
        MetricGroup subtask = context.getMetricGroup();
        if (guard == null && !ColumnGuard.isClaimed(subtask)) {
            guard = new RowByRowGuard(requireNonNull(column), subtask, idleness);
        }
    }

    @Override
    public void close() {
        if (guard != null) {
            guard.close();
        }
    }

    public @Nullable TimestampData eval(@Nullable TimestampData time, Long interval) {
        if (time == null) {
            return null;
        }
        long watermark = guard == null ? time.getMillisecond() - interval : guard.watermarkFor(time.getMillisecond());
        return watermark == Long.MIN_VALUE ? null : TimestampData.fromEpochMillis(watermark);
    }

    public @Nullable TimestampData eval(@Nullable TimestampData time, Long interval, StringData knownKind) {
        return eval(time, interval);
    }
}
