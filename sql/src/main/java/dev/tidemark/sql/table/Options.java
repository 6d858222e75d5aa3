package dev.tidemark.sql.table;

import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.Mistake;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.factories.FactoryUtil;
import org.jspecify.annotations.Nullable;

/** The options of the module, or those of a table that start with {@code tidemark.}. They are checked at once. */
final class Options {
    static final String PREFIX = "tidemark.";
    static final String QUIET = "advance-when-quiet";
    static final String ZONE = "zone";
    static final String GUARD = "guard";
    static final String REQUIRE_GUARD = "require-guard";

    private static final String CONNECTOR = FactoryUtil.CONNECTOR.key();
    private static final String OUR_CONNECTOR = "tidemark";

    final boolean isGuardOn;
    final boolean requiresGuard;
    final @Nullable Duration quiet;

    private final @Nullable ZoneId zone;
    private final String prefix;
    private final Map<String, String> own = new TreeMap<>();

    /** {@code ownSwitch} is the one option that modules and tables do not share. */
    private Options(Map<String, String> all, String prefix, String ownSwitch) {
        this.prefix = prefix;
        all.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                own.put(key.substring(prefix.length()), value);
            }
        });
        for (String name : own.keySet()) {
            if (!Arrays.asList(QUIET, ZONE, ownSwitch).contains(name)) {
                throw new ValidationException(String.format(
                        "%s is not an option. Tidemark has %s, %s and %s here.",
                        Printable.quote(prefix + name), shown(QUIET), shown(ZONE), shown(ownSwitch)));
            }
        }
        isGuardOn = isOn(GUARD, "on");
        requiresGuard = isOn(REQUIRE_GUARD, "off");
        quiet = own.containsKey(QUIET) ? positive(own.get(QUIET)) : null;
        zone = own.containsKey(ZONE) ? Checks.zone(own.get(ZONE)).orElseThrow(mistake -> refusal(ZONE, mistake)) : null;
    }

    static Options ofModule(Map<String, String> all) {
        return new Options(all, "", REQUIRE_GUARD);
    }

    static Options ofTable(Map<String, String> all) {
        Map<String, String> withoutConnector = new HashMap<>(all);
        withoutConnector.remove(PREFIX + CONNECTOR);
        return new Options(withoutConnector, PREFIX, GUARD);
    }

    static boolean namesOurConnector(Map<String, String> all) {
        return OUR_CONNECTOR.equals(all.get(CONNECTOR));
    }

    /** The options with which the table's real connector is looked up. */
    static Map<String, String> ofRealConnector(Map<String, String> all) {
        String real = all.get(PREFIX + CONNECTOR);
        if (namesOurConnector(all) != (real != null) || OUR_CONNECTOR.equals(real)) {
            throw new ValidationException(
                    "'connector' = 'tidemark' and 'tidemark.connector' go together. The second names"
                            + " the table's real connector, as in 'connector' = 'tidemark', 'tidemark.connector' = 'kafka'.");
        }
        Map<String, String> others = others(all);
        if (real != null) {
            others.put(CONNECTOR, real);
        }
        return others;
    }

    /** The options of a table that are its connector's. */
    static Map<String, String> others(Map<String, String> all) {
        Map<String, String> others = new HashMap<>(all);
        others.keySet().removeIf(key -> key.startsWith(PREFIX));
        return others;
    }

    boolean isEmpty() {
        return own.isEmpty();
    }

    @Nullable
    ZoneId zone() {
        return zone;
    }

    private String shown(String name) {
        return "'" + prefix + name + "'";
    }

    private ValidationException refusal(String name, Mistake mistake) {
        return new ValidationException(shown(name) + ": " + mistake.inSql());
    }

    private boolean isOn(String name, String otherwise) {
        String text = own.getOrDefault(name, otherwise);
        switch (text.trim().toLowerCase(Locale.ROOT)) {
            case "on":
            case "true":
                return true;
            case "off":
            case "false":
                return false;
            default:
                throw new ValidationException(
                        shown(name) + " is " + Printable.quote(text) + ". Write 'on' or 'off', or 'true' or 'false'.");
        }
    }

    private Duration positive(String text) {
        Duration duration = Checks.duration(QUIET, text).orElseThrow(mistake -> refusal(QUIET, mistake));
        if (duration.isZero()) {
            throw new ValidationException(shown(QUIET) + " must be positive. Leave it out to wait for rows.");
        }
        return duration;
    }
}
