package dev.tidemark.internal.check;

import dev.tidemark.internal.text.Spelling;
import dev.tidemark.internal.text.Typos;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads {@code zone}, and refuses the names that are valid but do not mean what people think. */
final class Zones {
    private static final Pattern ABBREVIATION = Pattern.compile("(?!GMT|UT)[A-Z]{1,4}T|MSK");
    private static final Pattern POSIX_OFFSET = Pattern.compile("Etc/GMT[+-][1-9]\\d?");

    private Zones() {}

    static ZoneId parse(String text) throws Mistake {
        String id = Spelling.trim(text);
        Mistake.Shown shown = Mistake.show("zone", text);
        if (ABBREVIATION.matcher(id.toUpperCase(Locale.ROOT)).matches() && !isCountry(id)) {
            throw ValueProblem.ZONE_AMBIGUOUS.in("zone", shown);
        }
        ZoneId zone;
        try {
            zone = ZoneId.of(id);
        } catch (DateTimeException e) {
            throw ValueProblem.ZONE_UNKNOWN.in("zone", shown, nearest(id));
        }
        if (POSIX_OFFSET.matcher(id).matches()) {
            ZoneOffset real = zone.getRules().getOffset(Instant.EPOCH);
            throw ValueProblem.ZONE_SIGN.in("zone", shown, real, ZoneOffset.ofTotalSeconds(-real.getTotalSeconds()));
        }
        return zone;
    }

    /** "Egypt" ends in a T too. */
    private static boolean isCountry(String id) {
        return ZoneId.getAvailableZoneIds()
                .contains(id.substring(0, 1).toUpperCase(Locale.ROOT)
                        + id.substring(1).toLowerCase(Locale.ROOT));
    }

    private static String nearest(String id) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(known -> known.equals("UTC") || (known.contains("/") && !known.startsWith("Etc/")))
                .sorted()
                .min(Comparator.comparingInt(known -> distance(id, known)))
                .orElse("UTC");
    }

    /** People also write the city alone. */
    private static int distance(String typed, String known) {
        return Math.min(Typos.edits(typed, known), Typos.edits(typed, known.substring(known.lastIndexOf('/') + 1)));
    }
}
