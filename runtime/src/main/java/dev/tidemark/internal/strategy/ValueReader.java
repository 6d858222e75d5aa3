package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.ReadContext;
import java.util.function.ToLongBiFunction;

/** Reads a value whose declaration is known only at run time. It is never serialized. */
final class ValueReader<T> extends TimeReader<T> {
    private static final long serialVersionUID = 1L;

    private final transient ToLongBiFunction<T, ReadContext> toMillis;

    ValueReader(String member, ToLongBiFunction<T, ReadContext> toMillis) {
        super(member);
        this.toMillis = toMillis;
    }

    @Override
    public long read(T event, ReadContext context) {
        return toMillis.applyAsLong(event, context);
    }
}
