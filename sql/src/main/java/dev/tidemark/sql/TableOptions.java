package dev.tidemark.sql;

import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.Mistake;
import dev.tidemark.internal.check.ValueProblem;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.table.api.ValidationException;
import org.jspecify.annotations.Nullable;

/** A table's options that start with {@code tidemark.}, checked as the compiler checks the annotation. */
final class TableOptions {
    static final String QUIET = "tidemark.advance-when-quiet";
    static final String ZONE = "tidemark.zone";

    private static final String PREFIX = "tidemark.";
    private static final String GUARD = "tidemark.guard";

    final boolean isGuardOn;
    final @Nullable Duration quiet;
    final @Nullable ZoneId zone;

    private final Map<String, String> own;

    TableOptions(Map<String, String> all) {
        own = new TreeMap<>(all);
        own.keySet().removeIf(key -> !key.startsWith(PREFIX));
        for (String key : own.keySet()) {
            if (!Arrays.asList(QUIET, ZONE, GUARD).contains(key)) {
                throw new ValidationException(Printable.quote(key) + " is not an option. Tidemark has '" + QUIET
                        + "', '" + ZONE + "' and '" + GUARD + "'.");
            }
        }
        isGuardOn = isOn(own.getOrDefault(GUARD, "on"));
        quiet = own.containsKey(QUIET) ? positive(own.get(QUIET)) : null;
        zone = own.containsKey(ZONE) ? Checks.zone(own.get(ZONE)).orElseThrow(mistake -> refusal(ZONE, mistake)) : null;
    }

    /** The options that are the connector's. */
    static Map<String, String> others(Map<String, String> all) {
        Map<String, String> others = new HashMap<>(all);
        others.keySet().removeIf(key -> key.startsWith(PREFIX));
        return others;
    }

    boolean isEmpty() {
        return own.isEmpty();
    }

    static ValidationException refusal(String option, Mistake mistake) {
        return new ValidationException("'" + option + "': " + mistake.getMessage());
    }

    private static boolean isOn(String text) {
        switch (text.trim().toLowerCase(Locale.ROOT)) {
            case "on":
            case "true":
                return true;
            case "off":
            case "false":
                return false;
            default:
                throw new ValidationException("'" + GUARD + "' is " + Printable.quote(text) + ". Write 'on' or 'off'.");
        }
    }

    private static Duration positive(String text) {
        String name = QUIET.substring(PREFIX.length());
        Duration duration = Checks.duration(name, text).orElseThrow(mistake -> refusal(QUIET, mistake));
        if (duration.isZero()) {
            throw refusal(
                    QUIET,
                    ValueProblem.DURATION_RANGE.in(
                            name, name, "it must be positive; leave it out to wait for records"));
        }
        return duration;
    }
}
