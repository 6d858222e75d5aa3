package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.FastCalendar;
import dev.tidemark.internal.text.FastText;
import dev.tidemark.internal.text.Reading;
import dev.tidemark.internal.text.TextFormat;
import dev.tidemark.internal.text.TimePattern;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts text that spells a date, in ISO-8601 or in a pattern. */
public final class TextTimes {
    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final Pattern EPOCH_NUMBER = Pattern.compile("(\\d{10,19})(?:\\.\\d+)?");

    private final TextFormat format;
    private final @Nullable FastText fast;
    private final @Nullable ZoneId zone;
    private final @Nullable OffsetTable offsets;

    private TextTimes(TextFormat format, @Nullable FastText fast, @Nullable ZoneId zone) {
        this.format = format;
        this.fast = fast;
        this.zone = zone;
        this.offsets = zone == null ? null : OffsetTable.of(zone);
    }

    /** ISO-8601. The zone is for texts that have no offset, which are invalid without one. */
    public static TextTimes iso(@Nullable String zoneId) {
        ZoneId zone = zoneId == null ? null : ZoneId.of(zoneId);
        return new TextTimes(TextFormat.iso(), FastText.iso(), zone);
    }

    /** A pattern that the annotation processor has checked. */
    public static TextTimes ofPattern(String source, String locale, @Nullable String zoneId) {
        TimePattern pattern = new TimePattern(source, Locale.forLanguageTag(locale));
        ZoneId zone = zoneId == null ? null : ZoneId.of(zoneId);
        return new TextTimes(TextFormat.of(pattern, zone), FastText.of(pattern), zone);
    }

    public long toMillis(@Nullable CharSequence value, Arrival arrival) {
        long millis = fastPath(value instanceof String ? (String) value : Texts.trimmed(value), arrival);
        return millis != FastCalendar.UNSURE ? millis : definition(value, arrival);
    }

    long fastPath(String text, Arrival arrival) {
        long reading = fast == null ? FastCalendar.UNSURE : fast.read(text);
        if (FastText.isLocal(reading)) {
            return offsets == null ? FastCalendar.UNSURE : offsets.toMillis(FastText.millis(reading), arrival);
        }
        return reading == FastCalendar.UNSURE ? reading : FastText.millis(reading);
    }

    /** What the text means, by way of java.time. */
    long definition(@Nullable CharSequence value, Arrival arrival) {
        String text = Texts.trimmed(value);
        Reading reading = read(text);
        long millis = LocalTimes.byRules(reading.local(), zoneOf(reading, text), arrival);
        if (reading.isLeapSecond() && Math.floorMod(millis, MILLIS_PER_DAY) < MILLIS_PER_DAY - 1000) {
            throw UnreadableTimeException.ofText(
                    text, "has second 60, which only follows 23:59:59 UTC. Correct it at its source.");
        }
        return millis;
    }

    private Reading read(String text) {
        try {
            return format.read(text);
        } catch (UnreadableTimeException e) {
            Matcher number = EPOCH_NUMBER.matcher(text);
            TimeUnit unit = number.matches() ? UnitGuess.of(new BigInteger(number.group(1)).longValue()) : null;
            if (unit == null) {
                throw e;
            }
            // A pattern may be all digits too, so there the number is only the second guess.
            throw format == TextFormat.iso()
                    ? UnreadableTimeException.ofText(text, "looks like an epoch number. Set unit = " + unit + ".")
                    : new UnreadableTimeException(
                            e.getMessage() + " If it is an epoch number, set unit = " + unit + " and no pattern.");
        }
    }

    private ZoneId zoneOf(Reading reading, String text) {
        ZoneId own = reading.zone();
        if (own != null) {
            return own;
        }
        if (zone == null) {
            throw UnreadableTimeException.ofText(text, "has no offset. Set zone to where such times are written.");
        }
        return zone;
    }
}
