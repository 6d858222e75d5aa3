package dev.tidemark.sql.function;

import static dev.tidemark.sql.function.Literals.literal;

import dev.tidemark.sql.guard.TimeColumn;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.inference.ArgumentCount;
import org.apache.flink.table.types.inference.CallContext;
import org.apache.flink.table.types.inference.ConstantArgumentCount;
import org.apache.flink.table.types.inference.InputTypeStrategy;
import org.apache.flink.table.types.inference.Signature;
import org.apache.flink.table.types.logical.LogicalTypeRoot;

/** Checks a call of {@code GUARDED_WATERMARK} when its table is made. */
final class GuardedWatermarkArguments implements InputTypeStrategy {
    private static final String CHANGELOG = "changelog";

    static TimeColumn columnOf(CallContext call) {
        return TimeColumn.ofFunction(
                GuardedWatermarkFunction.NAME,
                literal(call, 1, Duration.class).orElseThrow(IllegalStateException::new),
                isLocal(call),
                call.getArgumentDataTypes().size() > 2);
    }

    static DataType resultOf(CallContext call) {
        return (isLocal(call) ? DataTypes.TIMESTAMP(3) : DataTypes.TIMESTAMP_LTZ(3)).bridgedTo(TimestampData.class);
    }

    private static boolean isLocal(CallContext call) {
        return is(call, 0, LogicalTypeRoot.TIMESTAMP_WITHOUT_TIME_ZONE);
    }

    private static boolean is(CallContext call, int position, LogicalTypeRoot type) {
        return call.getArgumentDataTypes().get(position).getLogicalType().is(type);
    }

    @Override
    public ArgumentCount getArgumentCount() {
        return ConstantArgumentCount.between(2, 3);
    }

    @Override
    public Optional<List<DataType>> inferInputTypes(CallContext call, boolean throwOnFailure) {
        List<DataType> given = call.getArgumentDataTypes();
        if (!isLocal(call) && !is(call, 0, LogicalTypeRoot.TIMESTAMP_WITH_LOCAL_TIME_ZONE)) {
            return call.fail(throwOnFailure, "The time must be a TIMESTAMP or a TIMESTAMP_LTZ, not %s.", given.get(0));
        }
        boolean hasInterval = is(call, 1, LogicalTypeRoot.INTERVAL_DAY_TIME)
                && literal(call, 1, Duration.class)
                        .filter(each -> !each.isNegative())
                        .isPresent();
        if (!hasInterval) {
            return call.fail(
                    throwOnFailure,
                    "The interval must be a literal of days to seconds that is not negative, such as INTERVAL '5' SECOND.");
        }
        if (given.size() > 2
                && !literal(call, 2, String.class)
                        .filter(CHANGELOG::equalsIgnoreCase)
                        .isPresent()) {
            return call.fail(throwOnFailure, "The third argument can only be '%s'.", CHANGELOG);
        }
        // Calcite cannot cast an interval to another precision, so the types stay as they come.
        return Optional.of(Arrays.asList(
                        given.get(0).bridgedTo(TimestampData.class),
                        given.get(1).bridgedTo(Long.class),
                        DataTypes.STRING().bridgedTo(StringData.class))
                .subList(0, given.size()));
    }

    @Override
    public List<Signature> getExpectedSignatures(FunctionDefinition definition) {
        return Collections.singletonList(Signature.of(
                Signature.Argument.of("time TIMESTAMP | TIMESTAMP_LTZ, interval INTERVAL [, '" + CHANGELOG + "']")));
    }
}
