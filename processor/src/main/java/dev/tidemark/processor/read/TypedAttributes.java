package dev.tidemark.processor.read;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives values from a command line the compiler's own checks, so that a declaration made of them will compile. */
public final class TypedAttributes implements FormatAttributes {
    private final List<String> patterns;
    private final @Nullable String zone;
    private final boolean inferYear;

    public TypedAttributes(List<String> patterns, @Nullable String zone, boolean inferYear) {
        this.patterns = patterns;
        this.zone = zone;
        this.inferYear = inferYear;
    }

    /** Throws an {@link IllegalArgumentException} with the compiler's message. */
    public static Duration maxLag(String text) {
        try {
            return Durations.parse(text);
        } catch (Durations.Refused e) {
            throw new IllegalArgumentException(e.problem().message(Attributes.show("maxLag", text), e.detail()), e);
        }
    }

    /** What the compiler would say. With no patterns, only the zone is checked. */
    public Optional<String> error(boolean isOnANumber) {
        try {
            PatternListCheck check = new PatternListCheck(this, Locale.ENGLISH, Zones.read(this));
            if (!patterns.isEmpty()) {
                check.check(patterns, isOnANumber);
            }
            return Optional.empty();
        } catch (Rejection e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public @Nullable String optionalText(String name) {
        return name.equals("zone") ? zone : null;
    }

    @Override
    public List<String> texts(String name) {
        return name.equals("pattern") ? patterns : List.of();
    }

    @Override
    public boolean flag(String name) {
        return name.equals("inferYear") && inferYear;
    }

    @Override
    public void forbid(String reason, String... names) throws Rejection {
        for (String name : names) {
            if (flag(name) || optionalText(name) != null) {
                throw reject(name, Problem.NO_EFFECT, name, reason);
            }
        }
    }

    @Override
    public Rejection reject(String name, Problem problem, Object... arguments) {
        return new Rejection(problem.message(arguments), null, null);
    }
}
