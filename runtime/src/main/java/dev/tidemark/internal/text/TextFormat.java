package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.Spelling.NO_MATCH;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.WeekFields;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads text in one pattern. It defines what a text means, and {@link FastText} must agree with it.
 *
 * <p>It is thread-safe. A text that does not match costs no exception, and the usual letters allocate nothing.
 */
public final class TextFormat {
    /** The {@link #offsetMillis} of a text that has no offset. */
    public static final int NO_OFFSET = Integer.MIN_VALUE;

    private static final int MAX_OFFSET_SECONDS = 18 * 3600;
    private static final long HALF_A_DAY = 43_200_000;

    private final Step[] steps;

    /** For each opening bracket, the step after the one that closes it. */
    private final int[] afterSection;

    private final ZoneNames zoneNames;
    private final WeekFields weeks;
    private final boolean hasOffsetLetter;

    /** The zone, if any, decides between the meanings of a name such as CST. */
    public TextFormat(TimePattern pattern, @Nullable ZoneId zone) {
        steps = new Step[pattern.tokens().size()];
        afterSection = new int[steps.length];
        int otherPart = Parts.OTHERS;
        for (int i = 0; i < steps.length; i++) {
            steps[i] = new Step(pattern, i, otherPart);
            otherPart += steps[i].part == otherPart && otherPart < Long.SIZE - 1 ? 1 : 0;
        }
        for (int i = 0; i < steps.length; i++) {
            int depth = 0;
            afterSection[i] = i;
            do {
                char letter = steps[afterSection[i]++].letter;
                depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
            } while (depth > 0 && afterSection[i] < steps.length);
        }
        zoneNames = new ZoneNames(zone, pattern.locale(), pattern.has("zvXxZO"));
        weeks = WeekFields.of(pattern.locale());
        hasOffsetLetter = pattern.has("XxZO");
    }

    /** ISO-8601 calendar dates, extended and basic, with or without a time. A space may stand for the T. */
    public static TextFormat[] iso(@Nullable ZoneId zone) {
        String[] patterns = {
            "yyyy-MM-dd['T'HH:mm[:ss][XXX]['['VV']']]",
            "yyyy-MM-dd HH:mm[:ss][XXX]['['VV']']",
            "yyyyMMdd['T'HHmm[ss][XXX]]",
            "yyyyMMdd HHmm[ss][XXX]"
        };
        TextFormat[] formats = new TextFormat[patterns.length];
        for (int i = 0; i < formats.length; i++) {
            formats[i] = new TextFormat(new TimePattern(patterns[i], Locale.ROOT), zone);
        }
        return formats;
    }

    /** Returns whether this stretch of the text matches. If so, it has filled in the parts. */
    public boolean scan(String text, int start, int end, Parts parts) {
        parts.given = 0;
        int at = scan(0, steps.length, text, start, end, parts);
        return at == end || (at != NO_MATCH && parts.has(Parts.OFFSET) && Offsets.isOnlyAName(text, at, end));
    }

    private int scan(int first, int until, String text, int start, int end, Parts parts) {
        int at = start;
        for (int i = first; i < until && at != NO_MATCH; i = steps[i].letter == '[' ? afterSection[i] : i + 1) {
            switch (steps[i].letter) {
                case '[':
                    long before = parts.given;
                    int after = scan(i + 1, afterSection[i], text, at, end, parts);
                    parts.given = after == NO_MATCH ? before : parts.given;
                    at = Math.max(at, after);
                    break;
                case ']':
                    break;
                case 'X':
                case 'x':
                case 'Z':
                case 'O':
                    at = scanOffset(text, Spelling.skipSpace(text, at, end), end, parts);
                    break;
                case 'z':
                case 'v':
                    at = scanZoneName(text, Spelling.skipSpace(text, at, end), end, parts);
                    break;
                default:
                    at = steps[i].read(text, at, end, parts);
            }
        }
        return at;
    }

    private static int scanOffset(String text, int at, int end, Parts parts) {
        int after = Offsets.read(text, at, end, parts, Parts.OFFSET);
        if (after != NO_MATCH) {
            return after;
        }
        after = Spelling.skipLetters(text, at, end);
        return ZoneNames.isAbbreviation(text, at, after) && parts.setSpan(Parts.ZONE_NAME, at, after)
                ? after
                : NO_MATCH;
    }

    private int scanZoneName(String text, int at, int end, Parts parts) {
        int word = Spelling.skipLetters(text, at, end);
        int name = Math.max(word, zoneNames.afterOwnName(text, at, end));
        if (at > 0 && text.charAt(at - 1) == '(' && hasOffsetLetter) {
            name = Math.max(name, text.indexOf(')', at));
        }
        long before = parts.given;
        // In "GMT +0100", the number is for the pattern's own offset.
        int until = hasOffsetLetter && word > at && Spelling.skipSpace(text, word, end) > word ? word : end;
        int offset = Offsets.read(text, at, until, parts, hasOffsetLetter ? Parts.OFFSET_AS_NAME : Parts.OFFSET);
        if (offset >= name) {
            return offset;
        }
        parts.given = before;
        // Beside an offset a name is not consulted, so it may be any words.
        for (int next = name; parts.has(Parts.OFFSET) && next > at; ) {
            name = next;
            int space = Spelling.skipSpace(text, name, end);
            next = Spelling.skipLetters(text, space, end);
            next = next - space > 2 ? next : at;
        }
        return name > at && parts.setSpan(Parts.ZONE_NAME, at, name) ? name : NO_MATCH;
    }

    /** The wall-clock time of a text that matched, in milliseconds since 1970, or the lowest long if none is real. */
    public long localMillis(String text, Parts parts) {
        long day = Resolver.epochDay(parts, weeks);
        if (day == Resolver.UNREAL || Math.abs(parts.get(Parts.OFFSET)) > MAX_OFFSET_SECONDS) {
            return Resolver.UNREAL;
        }
        boolean hasOthers = parts.given >>> Parts.OTHERS != 0;
        boolean hasDayPeriod = hasOthers && hasDayPeriod(parts);
        long time = Resolver.milliOfDay(parts, hasDayPeriod);
        if (time == Resolver.UNREAL) {
            return time;
        }
        long local = day * 2 * HALF_A_DAY + time;
        if (!hasOthers || othersAgree(text, parts, local)) {
            return local;
        }
        // "In the evening" is all that tells which half of the day is meant.
        return time < HALF_A_DAY && hasDayPeriod && othersAgree(text, parts, local + HALF_A_DAY)
                ? local + HALF_A_DAY
                : Resolver.UNREAL;
    }

    private boolean hasDayPeriod(Parts parts) {
        for (Step step : steps) {
            if (step.letter == 'B' && parts.has(step.part)) {
                return !parts.has(Parts.HOUR);
            }
        }
        return false;
    }

    private boolean othersAgree(String text, Parts parts, long local) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(local, 1000L), 0, ZoneOffset.UTC);
        for (Step step : steps) {
            if (step.formatter != null && step.part >= Parts.OTHERS && parts.has(step.part)) {
                String written = text.substring(parts.startOf(step.part), parts.endOf(step.part));
                if (!written.equalsIgnoreCase(step.formatter.format(time))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The offset that the text gives as a number, or else by a name. {@code usual} is the declared zone's. */
    public int offsetMillis(String text, Parts parts, long local, long usual) {
        if (parts.has(Parts.OFFSET) || parts.has(Parts.OFFSET_AS_NAME)) {
            return (int) parts.get(parts.has(Parts.OFFSET) ? Parts.OFFSET : Parts.OFFSET_AS_NAME) * 1000;
        }
        return parts.has(Parts.ZONE_NAME) && !parts.has(Parts.REGION)
                ? zoneNames.offsetOf(text, parts.startOf(Parts.ZONE_NAME), parts.endOf(Parts.ZONE_NAME), local, usual)
                        * 1000
                : NO_OFFSET;
    }

    /** The zone that the text gives by its id, such as Europe/Paris. */
    public static @Nullable ZoneId region(Parts parts) {
        return parts.has(Parts.REGION) ? parts.region : null;
    }
}
