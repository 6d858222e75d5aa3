package dev.tidemark.internal.check;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value, or the mistake in the text that should have given it. */
public final class Checked<V> {
    private final @Nullable V value;
    private final @Nullable Mistake mistake;

    private Checked(@Nullable V value, @Nullable Mistake mistake) {
        this.value = value;
        this.mistake = mistake;
    }

    static <V> Checked<V> by(Check<V> check) {
        try {
            return new Checked<>(check.run(), null);
        } catch (Mistake e) {
            return new Checked<>(null, e);
        }
    }

    public Optional<Mistake> mistake() {
        return Optional.ofNullable(mistake);
    }

    /** Each caller reports a mistake in its own way: as a compile error, a question or a planning error. */
    public <X extends Exception> V orElseThrow(Function<Mistake, X> report) throws X {
        if (mistake != null) {
            throw report.apply(mistake);
        }
        return requireNonNull(value);
    }

    interface Check<V> {
        V run() throws Mistake;
    }
}
