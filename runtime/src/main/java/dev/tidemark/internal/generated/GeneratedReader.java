package dev.tidemark.internal.generated;

import dev.tidemark.internal.convert.Instants;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.strategy.TimeReader;

/** Reads the annotated member of a record, and converts it. Each generated class has one subclass. */
public abstract class GeneratedReader<T> extends TimeReader<T> {
    private static final long serialVersionUID = 1L;

    /** Messages call the time by this name, such as {@code Click.timestamp}. */
    protected GeneratedReader(String member) {
        super(member);
    }

    /** For a step of a path that leads nowhere, as in {@code "header is null"}. */
    protected static RuntimeException missing(String finding) {
        return Instants.missing(finding);
    }

    /** Reads a record outside a stream. */
    public final long timestampOf(T event) {
        try {
            return read(event, ReadContext.UNKNOWN);
        } catch (Exception e) {
            throw invalid(explain(event, e), e);
        }
    }
}
