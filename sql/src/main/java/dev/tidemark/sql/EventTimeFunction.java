package dev.tidemark.sql;

import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.internal.convert.TextTimes;
import dev.tidemark.internal.convert.ValueConverter;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.ZoneId;
import java.util.Collections;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.catalog.DataTypeFactory;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.table.functions.SpecializedFunction;
import org.apache.flink.table.functions.UserDefinedFunction;
import org.apache.flink.table.types.inference.TypeInference;
import org.apache.flink.table.types.inference.TypeStrategies;
import org.jspecify.annotations.Nullable;

/** {@code EVENT_TIME(text [, pattern [, zone]])}, and its form that gives NULL for invalid text. */
public final class EventTimeFunction extends ScalarFunction implements SpecializedFunction {
    static final String STRICT = "EVENT_TIME";
    static final String LENIENT = "TRY_EVENT_TIME";

    private static final long serialVersionUID = 1L;

    private final String name;
    private final String pattern;
    private final @Nullable ZoneId zone;

    @SuppressWarnings("NullAway.Init") // Flink calls open first.
    private transient ValueConverter converter;

    EventTimeFunction(String name) {
        this(name, TextTimes.ISO, null);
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
    public void open(FunctionContext context) {
        converter = ValueConverter.ofPatterns(Collections.singletonList(pattern), zone);
    }

    public @Nullable TimestampData eval(@Nullable StringData text) {
        if (text == null) {
            return null;
        }
        try {
            return TimestampData.fromEpochMillis(converter.toMillis(text.toString()));
        } catch (UnreadableTimeException e) {
            if (name.equals(LENIENT)) {
                return null;
            }
            throw new InvalidEventTimeException(
                    name + ": " + e.getMessage() + " To get NULL for such text, call " + LENIENT + ".", null);
        }
    }

    public @Nullable TimestampData eval(@Nullable StringData text, StringData knownPattern) {
        return eval(text);
    }

    public @Nullable TimestampData eval(@Nullable StringData text, StringData knownPattern, StringData knownZone) {
        return eval(text);
    }
}
