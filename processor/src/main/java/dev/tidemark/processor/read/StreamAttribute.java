package dev.tidemark.processor.read;

import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.ValueProblem;
import dev.tidemark.processor.model.StreamRules.Call;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The attributes that shape the strategy. Each stands for the strategy's {@code with…} method of its name. */
enum StreamAttribute {
    MAX_LAG("maxLag", Needs.WATERMARKS, StreamAttribute::duration),
    WATERMARKS("watermarks", Needs.STRATEGY, constantOf(Watermarks.class)),
    IDLENESS("idleness", Needs.WATERMARKS_AND_STRATEGY, positive("leave it out for none")),
    ADVANCE_WHEN_QUIET("advanceWhenQuiet", Needs.WATERMARKS_AND_STRATEGY, positive("leave it out to wait for records")),
    MAX_AHEAD("maxAhead", Needs.WATERMARKS, StreamAttribute::maxAhead),
    ON_LATE("onLate", Needs.WATERMARKS, constantOf(OnLate.class)),
    ON_INVALID("onInvalid", Needs.STRATEGY, constantOf(OnInvalid.class));

    /** What an attribute cannot do without. A strategy is more than Flink's old extractors can be. */
    private enum Needs {
        WATERMARKS,
        STRATEGY,
        WATERMARKS_AND_STRATEGY
    }

    private interface Reader {
        @Nullable
        Call read(Attributes attributes, String name) throws Rejection;
    }

    final String key;
    private final Needs needs;

    @SuppressWarnings("ImmutableEnumChecker") // None of the readers has state.
    private final Reader reader;

    StreamAttribute(String key, Needs needs, Reader reader) {
        this.key = key;
        this.needs = needs;
        this.reader = reader;
    }

    boolean needsWatermarks() {
        return needs != Needs.STRATEGY;
    }

    boolean fitsOldExtractors() {
        return needs == Needs.WATERMARKS;
    }

    /** Null if the attribute has its default. */
    @Nullable
    Call read(Attributes attributes) throws Rejection {
        return attributes.isDefault(key) ? null : reader.read(attributes, key);
    }

    private static Reader constantOf(Class<? extends Enum<?>> type) {
        return (attributes, name) -> new Call.OfConstant(methodFor(name), attributes.constant(name, type));
    }

    private static Reader positive(String instead) {
        return (attributes, name) -> {
            Call call = duration(attributes, name);
            if (call == null) {
                throw attributes.reject(ValueProblem.DURATION_RANGE.in(
                        name, name, "is out of range: it must be positive; " + instead + "."));
            }
            return call;
        };
    }

    private static @Nullable Call maxAhead(Attributes attributes, String name) throws Rejection {
        return attributes.text(name).strip().equalsIgnoreCase("off")
                ? new Call.Bare("withoutOutlierGuard")
                : positive("write \"off\" for no guard").read(attributes, name);
    }

    /** Null for zero. */
    private static @Nullable Call duration(Attributes attributes, String name) throws Rejection {
        Duration duration = Checks.duration(name, attributes.text(name)).orElseThrow(attributes::reject);
        return duration.isZero() ? null : new Call.OfDuration(methodFor(name), duration);
    }

    private static String methodFor(String name) {
        return "with" + Names.capitalise(name);
    }
}
