package dev.tidemark.internal.strategy;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.internal.convert.Numbers;
import dev.tidemark.internal.convert.ReadContext;

/** Reads through a function that the user chose at run time. */
public final class FunctionReader<T> extends TimeReader<T> {
    private static final long serialVersionUID = 1L;
    private static final Numbers MILLIS = Numbers.undeclared("Make the function return milliseconds.");

    private final EventTimeStrategy.ToMillis<? super T> function;

    public FunctionReader(EventTimeStrategy.ToMillis<? super T> function) {
        super("EventTimeStrategy.of(function)");
        this.function = function;
    }

    @Override
    public long read(T event, ReadContext context) throws Exception {
        return MILLIS.toMillis(function.toMillis(event), context);
    }
}
