package dev.tidemark.internal.convert;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The words that stand for epoch numbers where a pattern is expected. */
public final class EpochNames {
    private static final List<String> NAMES = Arrays.asList("UNIX", "UNIX_MS", "UNIX_US", "UNIX_NS");

    private EpochNames() {}

    /** The unit is seconds or finer. */
    public static String of(TimeUnit unit) {
        return NAMES.get(Arrays.asList(UnitGuess.UNITS).indexOf(unit));
    }

    /** Null for any other pattern. */
    public static @Nullable TimeUnit unitOf(String pattern) {
        return NAMES.contains(pattern) ? UnitGuess.UNITS[NAMES.indexOf(pattern)] : null;
    }
}
