package dev.tidemark.sql.function;

import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.internal.check.ValueConverter;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.ZoneId;
import java.util.concurrent.TimeUnit;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.catalog.DataTypeFactory;
import org.apache.flink.table.data.DecimalData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.table.functions.SpecializedFunction;
import org.apache.flink.table.functions.UserDefinedFunction;
import org.apache.flink.table.types.inference.TypeInference;
import org.apache.flink.table.types.inference.TypeStrategies;
import org.jspecify.annotations.Nullable;

/** {@code EVENT_TIME(value [, pattern [, zone]])}, and its form that gives NULL for an invalid value. */
public final class EventTimeFunction extends ScalarFunction implements SpecializedFunction {
    public static final String STRICT = "EVENT_TIME";
    public static final String LENIENT = "TRY_EVENT_TIME";

    private static final long serialVersionUID = 1L;

    private final String name;
    private final String pattern;
    private final @Nullable ZoneId zone;

    @SuppressWarnings("NullAway.Init") // Flink calls open first.
    private transient ValueConverter converter;

    @SuppressWarnings("NullAway.Init")
    private transient FirstPass context;

    public EventTimeFunction(String name) {
        this(name, ValueConverter.ISO, null);
    }

    /** The planner makes one for each call in a query, with that call's literals. */
    public EventTimeFunction(String name, String pattern, @Nullable ZoneId zone) {
        this.name = name;
        this.pattern = pattern;
        this.zone = zone;
    }

    @Override
    public TypeInference getTypeInference(DataTypeFactory types) {
        return TypeInference.newBuilder()
                .inputTypeStrategy(new EventTimeArguments(name))
                .outputTypeStrategy(
                        TypeStrategies.explicit(DataTypes.TIMESTAMP_LTZ(3).bridgedTo(TimestampData.class)))
                .build();
    }

    @Override
    public UserDefinedFunction specialize(SpecializedContext context) {
        return EventTimeArguments.functionFor(name, context.getCallContext());
    }

    @Override
    public void open(FunctionContext unused) {
        converter = ValueConverter.ofPattern(pattern, zone);
        context = new FirstPass(name);
    }

    /** The value is Flink's own form of a text or a number. */
    public @Nullable TimestampData eval(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        try {
            Object plain = value instanceof DecimalData ? ((DecimalData) value).toBigDecimal() : value;
            return TimestampData.fromEpochMillis(converter.toMillis(plain, context));
        } catch (UnreadableTimeException e) {
            if (name.equals(LENIENT)) {
                return null;
            }
            throw new InvalidEventTimeException(
                    name + ": " + inSql(e) + " To get NULL for such a value, call " + LENIENT + ".", null);
        }
    }

    public @Nullable TimestampData eval(@Nullable Object value, StringData knownPattern) {
        return eval(value);
    }

    public @Nullable TimestampData eval(@Nullable Object value, StringData knownPattern, StringData knownZone) {
        return eval(value);
    }

    private static String inSql(UnreadableTimeException failure) {
        TimeUnit unit = failure.likelyUnit();
        if (failure.finding() == null) {
            return String.valueOf(failure.getMessage());
        }
        if (failure.lacksOnlyAZone()) {
            return failure.finding() + " Give the zone in which such times are written as the third argument.";
        }
        return failure.finding()
                + (unit == null
                        ? " Give the pattern in which such times are written as the second argument."
                        : " For such numbers, write '" + ValueConverter.patternOf(unit) + "' as the second argument.")
                + " If there are several kinds, put COALESCE around a call of " + LENIENT + " for each.";
    }
}
