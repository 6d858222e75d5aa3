package dev.tidemark.sql.function;

import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.Mistake;
import dev.tidemark.internal.check.ValueConverter;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.inference.ArgumentCount;
import org.apache.flink.table.types.inference.CallContext;
import org.apache.flink.table.types.inference.ConstantArgumentCount;
import org.apache.flink.table.types.inference.InputTypeStrategy;
import org.apache.flink.table.types.inference.Signature;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.LogicalTypeFamily;
import org.apache.flink.table.types.logical.LogicalTypeRoot;

/** Checks a call of {@code EVENT_TIME} when its query is planned, as the compiler checks the annotation. */
final class EventTimeArguments implements InputTypeStrategy {
    private final String name;

    EventTimeArguments(String name) {
        this.name = name;
    }

    /** Throws the compiler's message if the pattern or the zone is wrong. */
    static EventTimeFunction functionFor(String name, CallContext call) {
        Function<Mistake, ValidationException> refusal =
                mistake -> new ValidationException(name + ": " + mistake.inSql());
        int count = call.getArgumentDataTypes().size();
        String pattern = count > 1 ? literal(name, call, 1, "pattern") : "";
        ZoneId zone = count > 2 ? Checks.zone(literal(name, call, 2, "zone")).orElseThrow(refusal) : null;
        List<String> patterns = Checks.patterns(
                        Collections.singletonList(pattern.isEmpty() ? ValueConverter.ISO : pattern))
                .zone(zone)
                .onNumber(isNumber(call))
                .check()
                .orElseThrow(refusal);
        return new EventTimeFunction(name, patterns.get(0), zone);
    }

    private static boolean isNumber(CallContext call) {
        return call.getArgumentDataTypes().get(0).getLogicalType().is(LogicalTypeFamily.NUMERIC);
    }

    private static String literal(String name, CallContext call, int position, String what) {
        Optional<String> value = Literals.literal(call, position, String.class);
        return value.orElseThrow(() -> new ValidationException(
                name + ": the " + what + " must be a string literal, so that it can be checked before the job runs."));
    }

    @Override
    public ArgumentCount getArgumentCount() {
        return ConstantArgumentCount.between(1, 3);
    }

    @Override
    public Optional<List<DataType>> inferInputTypes(CallContext call, boolean throwOnFailure) {
        List<DataType> given = call.getArgumentDataTypes();
        LogicalType value = given.get(0).getLogicalType();
        if (value.is(LogicalTypeRoot.FLOAT)) {
            return call.fail(throwOnFailure, "A FLOAT is minutes off at today's dates. Declare it BIGINT or DOUBLE.");
        }
        if (isNumber(call) && given.size() == 1) {
            return call.fail(
                    throwOnFailure, "Give the number's unit: 'UNIX' for seconds, 'UNIX_MS', 'UNIX_US' or 'UNIX_NS'.");
        }
        if (!isNumber(call) && !value.is(LogicalTypeFamily.CHARACTER_STRING) && !value.is(LogicalTypeRoot.NULL)) {
            return call.fail(throwOnFailure, "%s reads a text or a number, not %s.", name, value);
        }
        if (throwOnFailure) {
            functionFor(name, call);
        }
        List<DataType> types = new ArrayList<>(
                Collections.nCopies(given.size(), DataTypes.STRING().bridgedTo(StringData.class)));
        if (isNumber(call)) {
            types.set(0, given.get(0).toInternal());
        }
        return Optional.of(types);
    }

    @Override
    public List<Signature> getExpectedSignatures(FunctionDefinition definition) {
        return Collections.singletonList(
                Signature.of(Signature.Argument.of("value STRING | NUMERIC [, pattern STRING [, zone STRING]]")));
    }
}
