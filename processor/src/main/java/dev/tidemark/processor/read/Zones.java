package dev.tidemark.processor.read;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads {@code zone}, and refuses the names that are valid but do not mean what people think. */
final class Zones {
    private static final Pattern ABBREVIATION = Pattern.compile("(?!GMT|UT)[A-Z]{1,4}T|MSK");
    private static final Pattern POSIX_OFFSET = Pattern.compile("Etc/GMT[+-][1-9]\\d?");
    private static final int LONGEST_NAME = 64;

    private Zones() {}

    static @Nullable ZoneId read(FormatAttributes attributes) throws Rejection {
        String text = attributes.optionalText("zone");
        if (text == null) {
            return null;
        }
        String id = text.strip();
        String shown = Attributes.show("zone", text);
        if (ABBREVIATION.matcher(id.toUpperCase(Locale.ROOT)).matches()
                && !ZoneId.getAvailableZoneIds().contains(titleCase(id))) {
            throw attributes.reject("zone", Problem.ZONE_AMBIGUOUS, shown);
        }
        ZoneId zone;
        try {
            zone = ZoneId.of(id);
        } catch (DateTimeException e) {
            throw attributes.reject("zone", Problem.ZONE_UNKNOWN, shown, nearest(id));
        }
        if (POSIX_OFFSET.matcher(id).matches()) {
            ZoneOffset real = zone.getRules().getOffset(Instant.EPOCH);
            throw attributes.reject(
                    "zone", Problem.ZONE_SIGN, shown, real, ZoneOffset.ofTotalSeconds(-real.getTotalSeconds()));
        }
        return zone;
    }

    /** "Egypt" ends in a T too. */
    private static String titleCase(String id) {
        return Names.capitalise(id.toLowerCase(Locale.ROOT));
    }

    private static String nearest(String id) {
        String typed = id.substring(0, Math.min(id.length(), LONGEST_NAME)).toLowerCase(Locale.ROOT);
        return ZoneId.getAvailableZoneIds().stream()
                .filter(known -> known.equals("UTC") || (known.contains("/") && !known.startsWith("Etc/")))
                .sorted()
                .min(Comparator.comparingInt(known -> distance(typed, known.toLowerCase(Locale.ROOT))))
                .orElseThrow();
    }

    /** People also write the city alone. */
    private static int distance(String typed, String known) {
        return Math.min(edits(typed, known), edits(typed, known.substring(known.lastIndexOf('/') + 1)));
    }

    private static int edits(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
