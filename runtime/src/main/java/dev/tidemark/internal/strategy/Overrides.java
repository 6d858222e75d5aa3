package dev.tidemark.internal.strategy;

import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.text.Durations;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.Spelling;
import dev.tidemark.internal.text.Typos;
import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The settings that a job's configuration has for one strategy. */
final class Overrides implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final String PREFIX = "tidemark.";

    /** Each subtask has its own copy, and a new one after each restart. */
    private static final Set<UUID> LOGGED = ConcurrentHashMap.newKeySet();

    /** They are applied in this order, so {@code guard} has the last word. */
    private enum Key {
        MAX_LAG,
        MAX_AHEAD,
        IDLENESS,
        ADVANCE_WHEN_QUIET,
        ON_LATE,
        ON_INVALID,
        GUARD
    }

    private enum Switch {
        ON,
        OFF
    }

    private final UUID id = UUID.randomUUID();
    private final String applied;

    private Overrides(String applied) {
        this.applied = applied;
    }

    /** Changes the settings, and leaves in them what is to be logged of that. */
    static void apply(Map<String, String> all, String name, Settings<?> settings) {
        checkArgument(name.matches("[\\w.-]+"), "The name must be letters, digits, '-', '_' or '.', as in \"orders\".");
        Map<Key, String> chosen = new EnumMap<>(Key.class);
        for (String prefix : Arrays.asList(PREFIX, PREFIX + name + ".")) {
            for (String written : all.keySet()) {
                String key = written.startsWith(prefix) ? written.substring(prefix.length()) : ".";
                // With a further dot it is another strategy's, unless that dot stands for a hyphen.
                if (!key.contains(".") || find(Key.class, key.replace('.', '-')) != null) {
                    chosen.put(named(Key.class, key, Printable.quote(written) + " is not a setting.", prefix), written);
                }
            }
        }
        StringJoiner applied = new StringJoiner(", ");
        if (settings.overrides != null) {
            applied.add(settings.overrides.applied);
        }
        chosen.forEach((key, written) -> {
            String value = String.valueOf(all.get(written));
            String shown = written + " = " + Printable.quote(value);
            set(key, Spelling.trim(value), shown, settings);
            applied.add(shown);
        });
        settings.overrides = applied.length() == 0 ? null : new Overrides(applied.toString());
    }

    private static void set(Key key, String value, String shown, Settings<?> settings) {
        String refusal = shown + " is not one of its values.";
        // YAML may have made a boolean of "on" or "off".
        String asSwitch = value.replaceFirst("(?i)^false$", "off").replaceFirst("(?i)^true$", "on");
        boolean isOff = find(Switch.class, asSwitch) == Switch.OFF;
        switch (key) {
            case MAX_LAG:
                settings.maxLagMillis = millis(value, shown);
                break;
            case MAX_AHEAD:
                settings.maxAheadMillis = isOff || value.isEmpty() ? 0 : positive(value, shown);
                settings.isGuardOff = isOff;
                break;
            case IDLENESS:
                settings.idleness = isOff || value.isEmpty() ? null : Duration.ofMillis(positive(value, shown));
                break;
            case ADVANCE_WHEN_QUIET:
                settings.quietMillis = isOff || value.isEmpty() ? 0 : positive(value, shown);
                break;
            case ON_LATE:
                settings.onLate = named(OnLate.class, value, refusal, "");
                break;
            case ON_INVALID:
                settings.onInvalid = named(OnInvalid.class, value, refusal, "");
                break;
            case GUARD:
                settings.isGuardOff = named(Switch.class, asSwitch, refusal, "") == Switch.OFF;
                break;
        }
    }

    private static long positive(String value, String shown) {
        long millis = millis(value, shown);
        checkArgument(millis > 0, "%s must be positive. To turn it off, write \"off\".", shown);
        return millis;
    }

    private static long millis(String value, String shown) {
        try {
            return Durations.parse(value).toMillis();
        } catch (Durations.Unreadable e) {
            throw new IllegalArgumentException(shown + " " + e.getMessage(), e);
        }
    }

    private static <E extends Enum<E>> E named(Class<E> type, String text, String refusal, String prefix) {
        E found = find(type, text);
        if (found == null) {
            String[] known = Arrays.stream(type.getEnumConstants())
                    .map(each -> plain(each.name()))
                    .toArray(String[]::new);
            throw new IllegalArgumentException(refusal + " The nearest is \"" + prefix
                    + Typos.nearest(text, Arrays.stream(known)).orElse("") + "\", out of " + Arrays.toString(known)
                    + ".");
        }
        return found;
    }

    private static <E extends Enum<E>> @Nullable E find(Class<E> type, String text) {
        return Arrays.stream(type.getEnumConstants())
                .filter(each -> plain(each.name()).equals(plain(text)))
                .findFirst()
                .orElse(null);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Logs them where the job runs, once in each JVM. */
    void log(String member) {
        if (LOGGED.add(id)) {
            Reporter.inform(member + ": these settings override the strategy's own: " + applied + ".");
        }
    }
}
