package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.Spelling.NO_MATCH;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** What a zone's name means on its own. Left to itself, java.time would guess whether "CST" is Chicago or Shanghai. */
final class ZoneNames {
    /**
     * Offsets in minutes. A name with several, or with a question mark, needs the declared zone. The mark is on those
     * whose other half of the year is ambiguous: reading them would fail a job only when the season changed.
     */
    private static final String[] TABLE = ("est -300,edt -240,mst -420,mdt -360,akst -540,akdt -480,hst -600,hdt -540,"
                    + "nst -210,ndt -150,wet 0,west 60,cet 60,cest 120,met 60,mest 120,eet 120,eest 180,msk 180,"
                    + "wat 60,cat 120,sast 120,eat 180,pkt 300,wib 420,wita 480,wit 540,hkt 480,sgt 480,jst 540,"
                    + "kst 540,chst 600,awst 480,acst 570,acdt 630,aest 600,aedt 660,nzst 720,nzdt 780,"
                    + "cst -360 -300 480,cdt -300 -240,pst -480 480,pdt -420 ?,ast -240 180,adt -180 ?,"
                    + "ist 60 120 330,idt 180 ?,bst 60 360 660,gst -120 240,sst -660 480")
            .split(",", -1);

    private static final String[] ABBREVIATIONS = new String[TABLE.length];
    private static final int[][] SECONDS = new int[TABLE.length][];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            String[] cells = TABLE[i].split(" ", -1);
            ABBREVIATIONS[i] = cells[0];
            SECONDS[i] = new int[cells.length - 1];
            for (int j = 1; j < cells.length; j++) {
                SECONDS[i][j - 1] = 60 * Integer.parseInt(cells[cells[j].equals("?") ? 1 : j]);
            }
        }
    }

    private final @Nullable ZoneId zone;

    /** What the JDK calls the declared zone: in winter and in summer: long, short, and short in English. */
    private final String[] own;

    ZoneNames(@Nullable ZoneId zone, Locale locale, boolean needsOwn) {
        this.zone = zone;
        this.own = new String[zone != null && needsOwn ? 6 : 0];
        for (int i = 0; i < own.length; i++) {
            int style = i < 2 ? TimeZone.LONG : TimeZone.SHORT;
            own[i] = Spelling.normalise(
                    TimeZone.getTimeZone(zone).getDisplayName(i % 2 == 1, style, i < 4 ? locale : Locale.US));
        }
    }

    static boolean isAbbreviation(String text, int from, int until) {
        return indexIn(ABBREVIATIONS, text, from, until) >= 0;
    }

    private static int indexIn(String[] names, String text, int from, int until) {
        for (int i = 0; i < names.length; i++) {
            if (Spelling.match(names[i], text, from, until) == until) {
                return i;
            }
        }
        return -1;
    }

    /** The position after the longest of the declared zone's names that stands here. */
    int afterOwnName(String text, int from, int end) {
        int longest = NO_MATCH;
        for (String name : own) {
            longest = Math.max(longest, Spelling.match(name, text, from, end));
        }
        return longest;
    }

    /** The offset in seconds that a name means at a local time, at which the declared zone has {@code usualMillis}. */
    int offsetOf(String text, int from, int until, long local, long usualMillis) {
        int known = indexIn(ABBREVIATIONS, text, from, until);
        int named = indexIn(own, text, from, until);
        // A zone's own name must fit the season: people in New York write EST in July, and mean EDT.
        if (known >= 0 && SECONDS[known].length == 1 && (named < 0 || SECONDS[known][0] * 1000L == usualMillis)) {
            return SECONDS[known][0];
        }
        if (zone != null) {
            LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(local, 1000L), 0, ZoneOffset.UTC);
            for (ZoneOffset offset : zone.getRules().getValidOffsets(time)) {
                boolean isSummer = zone.getRules().isDaylightSavings(time.toInstant(offset));
                // A zone that has no summer time may have one name for both.
                if (named >= 0
                        ? own[named].equals(own[(named & ~1) + (isSummer ? 1 : 0)])
                        : known >= 0 && contains(SECONDS[known], offset.getTotalSeconds())) {
                    return offset.getTotalSeconds();
                }
            }
        }
        String name = Printable.quote(text.substring(from, until));
        if (zone == null) {
            throw UnreadableTimeException.ofTextWithoutZone(
                    text, "has no offset, and " + name + (known >= 0 ? " is ambiguous." : " is no known zone name."));
        }
        throw UnreadableTimeException.ofText(
                text,
                "names " + name + ", but " + zone + " is not called that at that time. Write times with their offset.");
    }

    private static boolean contains(int[] values, int wanted) {
        for (int value : values) {
            if (value == wanted) {
                return true;
            }
        }
        return false;
    }
}
