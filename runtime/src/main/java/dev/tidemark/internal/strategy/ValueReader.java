package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.convert.ValueConverter;
import java.util.function.Function;

/** Reads a value whose declaration is known only at run time. It is never serialized. */
final class ValueReader<T> extends TimeReader<T> {
    private static final long serialVersionUID = 1L;

    private final transient Function<T, ?> value;
    private final transient ValueConverter converter;

    ValueReader(String member, Function<T, ?> value, ValueConverter converter) {
        super(member);
        this.value = value;
        this.converter = converter;
    }

    @Override
    public long read(T event, ReadContext context) {
        return converter.toMillis(value.apply(event), context);
    }
}
