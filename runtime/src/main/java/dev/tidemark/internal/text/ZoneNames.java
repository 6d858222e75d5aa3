package dev.tidemark.internal.text;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The names that pattern letter {@code z} accepts: those of the declared zone alone. Left to itself, java.time would
 * guess whether "CST" is in Chicago, Havana or Shanghai.
 */
final class ZoneNames {
    static final ZoneNames NONE = new ZoneNames(ZoneOffset.UTC.getRules(), Collections.emptyMap());

    private final ZoneRules rules;
    private final Map<String, Boolean> isDaylightByName;

    private ZoneNames(ZoneRules rules, Map<String, Boolean> isDaylightByName) {
        this.rules = rules;
        this.isDaylightByName = isDaylightByName;
    }

    static ZoneNames of(ZoneId zone, Locale locale) {
        TimeZone timeZone = TimeZone.getTimeZone(zone);
        // Longest first, so that no name is taken for one that it starts with.
        Map<String, Boolean> names = new TreeMap<>(
                Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));
        for (boolean daylight : new boolean[] {false, true}) {
            for (int style : new int[] {TimeZone.LONG, TimeZone.SHORT}) {
                names.putIfAbsent(Spelling.normalise(timeZone.getDisplayName(daylight, style, locale)), daylight);
            }
        }
        return new ZoneNames(zone.getRules(), names);
    }

    Collection<String> all() {
        return isDaylightByName.keySet();
    }

    /** The offset meant by the name in the text; null if there is no name, or the zone did not go by it then. */
    @Nullable
    ZoneOffset offsetNamedIn(String text, LocalDateTime local) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        for (Map.Entry<String, Boolean> name : isDaylightByName.entrySet()) {
            if (lowerCase.contains(name.getKey().toLowerCase(Locale.ROOT))) {
                return rules.getValidOffsets(local).stream()
                        .filter(offset -> rules.isDaylightSavings(local.toInstant(offset)) == name.getValue())
                        .findFirst()
                        .orElse(null);
            }
        }
        return null;
    }
}
